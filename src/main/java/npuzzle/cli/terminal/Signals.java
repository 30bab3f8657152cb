package npuzzle.cli.terminal;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What SIGINT and SIGTERM do. Java runs shutdown hooks on both and then ends with the signal's exit code, so the hook
 * stops the search and waits a moment for its answer to be written.
 */
public final class Signals {
    private static final long MILLIS_TO_ANSWER = 1500;
    private static final CountDownLatch COMMAND_ENDED = new CountDownLatch(1);

    private static @Nullable Thread searcher;
    private static boolean answerOwed;
    private static volatile boolean came;

    private Signals() {}

    /** Runs a search that a signal interrupts. What the command prints after it is waited for too. */
    public static <T> T stopping(Supplier<T> search) {
        setSearcher(Thread.currentThread());
        try {
            return search.get();
        } finally {
            setSearcher(null);
            Thread.interrupted(); // The interrupt is cleared, because the answer must still be written.
        }
    }

    /** Whether the program is ending, so that what is long should be left out. */
    public static boolean came() {
        return came;
    }

    public static void commandEnded() {
        COMMAND_ENDED.countDown();
    }

    public static void onShutdown(Terminal terminal) {
        came = true;
        terminal.err().endStatus();
        try {
            if (interruptSearcher()) {
                boolean unused = COMMAND_ENDED.await(MILLIS_TO_ANSWER, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        terminal.out().finish();
    }

    private static synchronized void setSearcher(@Nullable Thread thread) {
        searcher = thread;
        answerOwed = true;
    }

    /** Returns whether there is an answer to wait for. */
    private static synchronized boolean interruptSearcher() {
        if (searcher != null) {
            searcher.interrupt();
        }
        return answerOwed;
    }
}
