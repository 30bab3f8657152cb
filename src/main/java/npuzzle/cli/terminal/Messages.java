package npuzzle.cli.terminal;

import java.io.PrintStream;
import npuzzle.output.Printable;
import npuzzle.output.Text;

/** Stderr: notes, prompts and, on a terminal, one status line that is redrawn in place. Any thread may write. */
public final class Messages {
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintStream err;
    private final boolean watched;
    private boolean statusShown;
    private boolean typing;
    private boolean statusEnded;

    public Messages(PrintStream err, boolean watched) {
        this.err = err;
        this.watched = watched;
    }

    boolean watched() {
        return watched;
    }

    public void note(String message) {
        prompt("npuzzle: " + Printable.of(message) + "\n");
    }

    public void prompt(String text) {
        withoutStatus(() -> err.print(watched ? Text.wrapped(text) : text));
    }

    public void stackTrace(Throwable fault) {
        withoutStatus(() -> fault.printStackTrace(err));
    }

    synchronized void status(String line) {
        if (!typing && !statusEnded) {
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

    /** Erases the status line for good. */
    synchronized void endStatus() {
        typing(typing);
        statusEnded = true;
    }

    synchronized void withoutStatus(Runnable write) {
        if (statusShown) {
            status("");
        }
        write.run();
    }
}
