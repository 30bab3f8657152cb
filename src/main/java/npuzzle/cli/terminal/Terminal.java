package npuzzle.cli.terminal;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/**
 * A command's surroundings.
 *
 * @param typed whether stdin is a terminal
 * @param watched whether stdout is one
 */
public record Terminal(
        InputStream in, Output out, Messages err, boolean typed, boolean watched, Map<String, String> environment) {
    /** Java cannot ask about each stream, so the launcher lists the descriptors that are terminals. */
    public static Terminal ofProcess() {
        String listed = System.getProperty("npuzzle.terminals");
        String terminals = listed != null ? listed : hasConsole() ? "012" : "";
        Messages err = new Messages(
                new PrintStream(new BlockingStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
                terminals.contains("2") && !isDumb(System.getenv()));
        Output out = new Output(new BlockingStream(FileDescriptor.out), terminals.contains("1") ? err : null);
        boolean typed = terminals.contains("0");
        InputStream in = typed ? new TypedInput(System.in, err) : System.in;
        return new Terminal(in, out, err, typed, terminals.contains("1"), System.getenv());
    }

    /** Whether stdin and stdout are both terminals. Java 22 to 24 have a console even if not, and a method to ask. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException before22) {
            return true;
        }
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
