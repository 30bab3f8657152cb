package npuzzle.cli;

import java.util.concurrent.atomic.AtomicLong;
import npuzzle.output.Answer;
import npuzzle.output.Words;
import npuzzle.solver.Result;
import npuzzle.solver.Solver;

/** Counts the paths that a limit left worse than their reader would expect, which a script may not look for. Any thread may count. */
final class Shortfalls {
    private final AtomicLong unproved = new AtomicLong();
    private final AtomicLong shortOfMemory = new AtomicLong();

    Answer counted(Answer answer) {
        if (answer.stopped() != null && answer.result() instanceof Result.Solved solved) {
            if (answer.stopped() == Result.Limit.MEMORY) {
                shortOfMemory.incrementAndGet();
            } else if (solved.puzzle().size().cells() <= Solver.MAX_CELLS_PROVED) {
                unproved.incrementAndGet();
            }
        }
        return answer;
    }

    void tell(Messages err) {
        if (unproved.get() > 0) {
            err.note("the search was cut short, which leaves " + Words.count(unproved.get(), "path")
                    + " unproved and perhaps not shortest");
        }
        if (shortOfMemory.get() > 0) {
            err.note("the memory ran out, which leaves " + Words.count(shortOfMemory.get(), "path")
                    + " unproved and perhaps longer; raise --max-memory");
        }
    }
}
