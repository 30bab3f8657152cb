package npuzzle.cli;

import java.util.concurrent.locks.LockSupport;
import npuzzle.lab.Rules;
import npuzzle.output.PathStep;
import npuzzle.output.Walkthrough;
import npuzzle.solver.Result;

/** Plays a path in place, by moving the cursor back up over each board. */
final class Animation {
    /** What fits a terminal of 80 by 24. A board that wraps or scrolls cannot be drawn over. */
    static final int MAX_SIDE = 15;

    private static final long SLOWEST_NANOS = 400_000_000;
    private static final long WHOLE_NANOS = 20_000_000_000L;

    private Animation() {}

    static void play(Result.Solved solved, Rules rules, Walkthrough walkthrough, Output out) {
        long pause = Math.min(SLOWEST_NANOS, WHOLE_NANOS / (rules.length(solved.moves()) + 1));
        Signals.stopping(() -> {
            PathStep.along(solved, rules, 1).takeWhile(step -> !Signals.came()).forEach(step -> {
                draw(walkthrough.step(step), step.number() > 0, out);
                LockSupport.parkNanos(pause);
            });
            return solved;
        });
    }

    private static void draw(String frame, boolean overTheLast, Output out) {
        out.print((overTheLast ? "\033[" + frame.lines().count() + "A" : "") + frame.replace("\n", "\033[K\n"));
        out.flush();
    }
}
