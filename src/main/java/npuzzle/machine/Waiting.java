package npuzzle.machine;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import npuzzle.feedback.Limit;

/** Waits in a way that a deadline or an interrupt can end. */
public final class Waiting {
    private static final long MILLIS_BETWEEN_CHECKS = 10;

    /** Waits for something for up to a time, and tells whether it came. */
    public interface Wait {
        boolean upTo(long millis) throws InterruptedException;
    }

    private Waiting() {}

    /** The result of work on another thread. The check is run now and then, and may throw to give up. */
    public static <T> T forResult(Future<T> work, Runnable check) {
        try {
            while (true) {
                try {
                    return work.get(MILLIS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException notYet) {
                    check.run();
                }
            }
        } catch (InterruptedException e) {
            throw interrupted();
        } catch (ExecutionException e) {
            throw new IllegalStateException("work in the background failed: " + e.getCause(), e.getCause());
        }
    }

    /** The check is run now and then, and may throw to give up. An interrupt throws {@link Stopped}. */
    public static void until(Wait wait, Runnable check) {
        try {
            while (!wait.upTo(MILLIS_BETWEEN_CHECKS)) {
                check.run();
            }
        } catch (InterruptedException e) {
            throw interrupted();
        }
    }

    private static Stopped interrupted() {
        Thread.currentThread().interrupt();
        return new Stopped(Limit.INTERRUPT);
    }
}
