package npuzzle.cli;

import java.io.PrintStream;
import npuzzle.output.Printable;

/** Stderr: notes, prompts and, on a terminal, one status line that is redrawn in place. Any thread may write. */
final class Messages {
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintStream err;
    private final boolean watched;
    private boolean statusShown;
    private boolean typing;

    Messages(PrintStream err, boolean watched) {
        this.err = err;
        this.watched = watched;
    }

    boolean watched() {
        return watched;
    }

    void note(String message) {
        prompt("npuzzle: " + Printable.of(message) + "\n");
    }

    void prompt(String text) {
        withoutStatus(() -> err.print(text));
    }

    void stackTrace(Throwable fault) {
        withoutStatus(() -> fault.printStackTrace(err));
    }

    synchronized void status(String line) {
        if (!typing) {
            err.print(ERASE_LINE + line);
            statusShown = !line.isEmpty();
        }
    }

    /** While a person types, the last line of the screen is theirs. */
    synchronized void typing(boolean now) {
        if (statusShown) {
            status("");
        }
        typing = now;
    }

    synchronized void withoutStatus(Runnable write) {
        if (statusShown) {
            status("");
        }
        write.run();
    }
}
