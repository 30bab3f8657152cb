package npuzzle.search.beam;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import npuzzle.board.Moves;
import npuzzle.machine.Memory;
import npuzzle.search.Budget;

/** Runs beams, each as wide as its problem and an amount of work allow. A unit of work is one expansion in slides. */
final class Beams {
    private static final int MAX_WIDTH = 1 << 21;
    private static final int MIN_PATCH_WIDTH = 200;
    private static final int MAX_PATCH_WIDTH = 2000;
    private static final int WORK_BETWEEN_REPORTS = 200_000;

    /** One beam may take this fraction of the memory. */
    private static final int BEAMS_AT_ONCE = 4;

    private final Budget budget;

    Beams(Budget budget) {
        this.budget = budget;
    }

    /**
     * Finds a path to the goal. A beam that stalls is repaired, and one that is stopped is finished row by row.
     *
     * @param progress takes the share that is done, now and then
     * @param found takes the path, even if the budget throws
     */
    void solve(BeamProblem problem, long work, DoubleConsumer progress, Consumer<Moves> found) {
        if (problem.isPartial()) {
            solvePartial(problem, work, progress, found);
            return;
        }
        int width = width(problem, work, Integer.MAX_VALUE);
        int patchWidth = Math.max(MIN_PATCH_WIDTH, Math.min(MAX_PATCH_WIDTH, width / 2));
        long patchWork = problem.isHasty() ? work / 4 : Math.max(work / 4, 100L * MIN_PATCH_WIDTH);
        Gap gap = new Gap(problem.puzzle());
        try {
            search(problem, width, Integer.MAX_VALUE, progress, gap::play);
            new Repair(
                            gap,
                            patch -> attempt(
                                    problem.withoutCosts().with(patch), patchWork, patchWidth, Integer.MAX_VALUE))
                    .run();
        } finally {
            found.accept(gap.close());
        }
    }

    /** The beam moves only the tiles that the goal names. Whatever it leaves undone is solved as a whole board. */
    private void solvePartial(BeamProblem problem, long work, DoubleConsumer progress, Consumer<Moves> found) {
        Moves.Builder path = new Moves.Builder();
        try {
            search(problem, width(problem, work, Integer.MAX_VALUE), Integer.MAX_VALUE, progress, path::add);
        } finally {
            solve(
                    problem.after(path.build()),
                    work / 4,
                    share -> {},
                    rest -> found.accept(path.add(rest).build()));
        }
    }

    /** A path of at most some steps, to the goal or else to the best board that the beam saw. */
    Moves attempt(BeamProblem problem, long work, int maxDepth) {
        return attempt(problem, work, MAX_WIDTH, maxDepth);
    }

    private Moves attempt(BeamProblem problem, long work, int maxWidth, int maxDepth) {
        Moves.Builder path = new Moves.Builder();
        search(problem, Math.min(maxWidth, width(problem, work, maxDepth)), maxDepth, share -> {}, path::add);
        return path.build();
    }

    private static int width(BeamProblem problem, long work, int maxDepth) {
        long width = work / problem.workPerNode() / Math.min(maxDepth, problem.likelyDepth());
        return (int) Math.max(problem.minWidth(), Math.min(MAX_WIDTH, width));
    }

    /** The width must not depend on the threads, so beams that do not fit into the memory together take turns. */
    private void search(BeamProblem problem, int wanted, int maxDepth, DoubleConsumer progress, Consumer<Moves> best) {
        Memory memory = budget.machine().memory();
        long affordable = memory.limit() / BEAMS_AT_ONCE / Beam.bytesPerLeaf(problem);
        int width = (int) Math.max(problem.minWidth(), Math.min(wanted, affordable));
        if (width < wanted) {
            budget.machine().noteOnce("the memory narrows the beam search, so a path may be longer than with more");
        }
        memory.share(() -> searchAt(problem, width, maxDepth, progress, best), budget::checkTime);
    }

    private void searchAt(BeamProblem problem, int width, int maxDepth, DoubleConsumer progress, Consumer<Moves> best) {
        int stepsBetweenReports = 1 + WORK_BETWEEN_REPORTS / problem.workPerNode() / width;
        try (Memory.Lease lease = budget.machine().memory().lease()) {
            lease.take((long) width * Beam.bytesPerLeaf(problem)
                    + (long) problem.size().cells() * Beam.BYTES_PER_CELL);
            Beam beam = new Beam(problem, Weights.fittedFor(problem), width);
            try {
                beam.search(maxDepth, budget, leaf -> {
                    if (leaf == 0 && (beam.depth() + 1) % stepsBetweenReports == 0) {
                        progress.accept(Math.min(0.99, (double) beam.depth() / problem.likelyDepth()));
                    }
                });
            } finally {
                best.accept(beam.bestPath());
            }
        }
    }
}
