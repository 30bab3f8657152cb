package npuzzle.cli;

import dev.dirs.ProjectDirectories;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;

/**
 * A command's surroundings.
 *
 * @param typed whether stdin is a terminal
 * @param watched whether stdout is one
 */
record Terminal(
        InputStream in, Output out, Messages err, boolean typed, boolean watched, Map<String, String> environment) {
    /** Java cannot ask about each stream, so the launcher lists the descriptors that are terminals. */
    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22, and only 22 to 24 need it
    static Terminal ofProcess() {
        String listed = System.getProperty("npuzzle.terminals");
        String terminals = listed != null ? listed : System.console() != null ? "012" : "";
        boolean dumb = "dumb".equals(System.getenv("TERM"));
        Messages err = new Messages(
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
                terminals.contains("2") && !dumb);
        Output out = new Output(new FileOutputStream(FileDescriptor.out), terminals.contains("1") ? err : null);
        boolean typed = terminals.contains("0");
        InputStream in = typed ? new TypedInput(System.in, err) : System.in;
        return new Terminal(in, out, err, typed, terminals.contains("1"), System.getenv());
    }

    boolean colour() {
        return watched && environment.getOrDefault("NO_COLOR", "").isEmpty();
    }

    Path cacheFolder() {
        String moved = environment.getOrDefault("NPUZZLE_CACHE", "");
        return Path.of(moved.isEmpty() ? ProjectDirectories.from("", "", "npuzzle").cacheDir : moved);
    }
}
