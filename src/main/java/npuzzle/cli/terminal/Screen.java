package npuzzle.cli.terminal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.OSUtils;

/** Opens the process's own terminal under JLine, for the prompt and for {@code --follow}. */
final class Screen {
    static final int EXIT_ON_CTRL_C = 130;

    /** The field keeps the logger alive, and so its level. */
    private static final Logger JLINE = Logger.getLogger("org.jline");

    private Screen() {}

    /** JLine logs a stack trace for a terminal that it does not know, and then works well. */
    static void silenceJLine() {
        JLINE.setLevel(Level.OFF);
    }

    /** It reads stdin and draws on stderr, so that stdout holds the answer alone. */
    static org.jline.terminal.Terminal open() throws IOException {
        silenceJLine();
        // JLine spells the modes for stty in the default locale.
        Locale.setDefault(Locale.ROOT);
        org.jline.terminal.Terminal screen = TerminalBuilder.builder()
                // On Linux the native provider would leave the terminal's speed at 0, so stty serves there.
                .provider(OSUtils.IS_WINDOWS ? TerminalBuilder.PROP_PROVIDER_JNI : TerminalBuilder.PROP_PROVIDER_EXEC)
                .systemOutput(TerminalBuilder.SystemOutput.ForcedSysErr)
                .encoding(StandardCharsets.UTF_8)
                .stdinEncoding(StandardCharsets.UTF_8)
                .stdoutEncoding(StandardCharsets.UTF_8)
                .stderrEncoding(StandardCharsets.UTF_8)
                .dumb(true)
                .build();
        // Under JLine, Ctrl-C would end the process with no shutdown hook, and so leave the terminal raw.
        screen.handle(Signal.INT, signal -> System.exit(EXIT_ON_CTRL_C));
        return screen;
    }
}
