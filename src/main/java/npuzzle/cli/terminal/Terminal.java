package npuzzle.cli.terminal;

import java.io.FileDescriptor;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jline.utils.OSUtils;

/**
 * A command's surroundings.
 *
 * @param typed whether stdin is a terminal
 * @param watched whether stdout is one
 */
public record Terminal(
        InputStream in, Output out, Messages err, boolean typed, boolean watched, Map<String, String> environment) {
    /** The Unix launcher lists the descriptors that are terminals, which is quicker than to load a native library. */
    public static Terminal ofProcess() {
        String listed = System.getProperty("npuzzle.terminals");
        String terminals = listed != null ? listed : NativeConsole.terminals();
        String consoles = listed == null && OSUtils.IS_WINDOWS ? terminals : "";
        OutputStream stdout =
                consoles.contains("1") ? NativeConsole.onWindows(1) : new BlockingStream(FileDescriptor.out);
        OutputStream stderr =
                consoles.contains("2") ? NativeConsole.onWindows(2) : new BlockingStream(FileDescriptor.err);
        Messages err = new Messages(
                new PrintStream(stderr, true, StandardCharsets.UTF_8),
                terminals.contains("2") && !isDumb(System.getenv()));
        Output out = new Output(stdout, terminals.contains("1") ? err : null);
        boolean typed = terminals.contains("0");
        InputStream in = typed ? new TypedInput(System.in, err) : System.in;
        return new Terminal(in, out, err, typed, terminals.contains("1"), System.getenv());
    }

    public boolean colour() {
        return watched
                && !isDumb(environment)
                && environment.getOrDefault("NO_COLOR", "").isEmpty();
    }

    /** Whether keys come from a terminal, and stderr is one that can redraw. */
    public boolean interactive() {
        return typed && err.watched();
    }

    /** A dumb terminal shows escape codes instead of obeying them. */
    private static boolean isDumb(Map<String, String> environment) {
        return "dumb".equals(environment.get("TERM"));
    }
}
