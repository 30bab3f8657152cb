package npuzzle.machine;

/** Waits in a way that a deadline or an interrupt can end. */
public final class Waiting {
    private static final long MILLIS_BETWEEN_CHECKS = 10;

    /** Waits for something for up to a time, and tells whether it came. */
    public interface Wait {
        boolean upTo(long millis) throws InterruptedException;
    }

    private Waiting() {}

    /** The check is run now and then, and may throw to give up. An interrupt throws {@link Stopped}. */
    public static void until(Wait wait, Runnable check) {
        try {
            while (!wait.upTo(MILLIS_BETWEEN_CHECKS)) {
                check.run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Stopped(Stopped.Reason.INTERRUPT);
        }
    }
}
