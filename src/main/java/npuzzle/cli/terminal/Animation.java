package npuzzle.cli.terminal;

import java.util.concurrent.locks.LockSupport;
import npuzzle.output.path.Walkthrough;

/** Plays a path in place, by moving the cursor back up over each board. */
public final class Animation {
    /** What fits a terminal of 80 by 24. A board that wraps or scrolls cannot be drawn over. */
    public static final int MAX_SIDE = 15;

    private static final long SLOWEST_NANOS = 400_000_000;
    private static final long WHOLE_NANOS = 20_000_000_000L;

    private Animation() {}

    public static void play(Walkthrough walkthrough, Output out) {
        long pause = Math.min(SLOWEST_NANOS, WHOLE_NANOS / (walkthrough.length() + 1));
        Signals.stopping(() -> {
            walkthrough.steps().takeWhile(step -> !Signals.came()).forEach(step -> {
                draw(walkthrough.text(step), step.number() > 0, out);
                LockSupport.parkNanos(pause);
            });
            return walkthrough;
        });
    }

    private static void draw(String frame, boolean overTheLast, Output out) {
        out.print((overTheLast ? "\033[" + frame.lines().count() + "A" : "") + frame.replace("\n", "\033[K\n"));
        out.flush();
    }
}
