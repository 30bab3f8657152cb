package npuzzle.search.beam;

import java.util.function.DoubleConsumer;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.heuristic.Heuristics;
import npuzzle.machine.Machine;
import npuzzle.machine.Memory;
import npuzzle.search.Budget;

/** Runs beams, each as wide as its puzzle and an amount of work allow. Work is counted in expanded nodes. */
final class Beams {
    private static final int MIN_WIDTH = 20;
    private static final int MAX_WIDTH = 1 << 21;
    private static final int MIN_PATCH_WIDTH = 200;
    private static final int MAX_PATCH_WIDTH = 2000;
    private static final int NODES_BETWEEN_REPORTS = 200_000;

    private static final int BEAMS_AT_ONCE = 4;

    private final Budget budget;

    Beams(Budget budget) {
        this.budget = budget;
    }

    /**
     * A path for a solvable puzzle: a beam's, mended if it stalls.
     *
     * @param progress takes the share that is done, now and then
     */
    Moves solve(Puzzle puzzle, long work, DoubleConsumer progress) {
        int width = width(puzzle, work, Integer.MAX_VALUE);
        Moves begun = search(puzzle, width, Integer.MAX_VALUE, progress);
        if (begun.applyTo(puzzle.start()).equals(puzzle.goal())) {
            return begun;
        }
        int patchWidth = Math.max(MIN_PATCH_WIDTH, Math.min(MAX_PATCH_WIDTH, width / 2));
        long patchWork = Math.max(work / 4, 100L * MIN_PATCH_WIDTH);
        return new Repair(
                        puzzle,
                        patch -> search(
                                patch,
                                Math.min(patchWidth, width(patch, patchWork, Integer.MAX_VALUE)),
                                Integer.MAX_VALUE,
                                share -> {}),
                        budget)
                .finish(begun);
    }

    /** A path of at most some length, to the goal or else to the best board that the beam saw. */
    Moves attempt(Puzzle puzzle, long work, int maxLength) {
        return search(puzzle, width(puzzle, work, maxLength), maxLength, share -> {});
    }

    /** The work of the narrowest beam. */
    static long leastWork(Puzzle puzzle) {
        return (long) MIN_WIDTH * likelyDepth(puzzle);
    }

    static int distance(Puzzle puzzle) {
        return Heuristics.MANHATTAN.towards(puzzle.goal()).applyAsInt(puzzle.start());
    }

    private static int likelyDepth(Puzzle puzzle) {
        return Math.max(Beam.patience(puzzle.size()), 10 + 7 * distance(puzzle) / 5);
    }

    private static int width(Puzzle puzzle, long work, int maxDepth) {
        return (int) Math.max(MIN_WIDTH, Math.min(MAX_WIDTH, work / Math.min(maxDepth, likelyDepth(puzzle))));
    }

    private Moves search(Puzzle puzzle, int wanted, int maxDepth, DoubleConsumer progress) {
        Machine machine = budget.machine();
        // The width must not depend on the threads, so beams that crowd each other out of the memory take turns
        // instead.
        long affordable = machine.memory().limit() / BEAMS_AT_ONCE / Beam.BYTES_PER_PLACE;
        int width = (int) Math.max(MIN_WIDTH, Math.min(wanted, affordable));
        if (width < wanted) {
            machine.noteOnce("the memory narrows the beam search, so a path may be longer than with more");
        }
        Moves[] path = {Moves.NONE};
        machine.memory().share(() -> path[0] = searchAt(puzzle, width, maxDepth, progress), budget::checkTime);
        return path[0];
    }

    private Moves searchAt(Puzzle puzzle, int width, int maxDepth, DoubleConsumer progress) {
        double likelyDepth = likelyDepth(puzzle);
        int movesBetweenReports = 1 + NODES_BETWEEN_REPORTS / width;
        try (Memory.Lease lease = budget.machine().memory().lease()) {
            lease.take(
                    (long) width * Beam.BYTES_PER_PLACE + (long) puzzle.size().cells() * Beam.BYTES_PER_CELL);
            Beam beam = new Beam(puzzle, Weights.fittedFor(puzzle), width);
            return beam.search(maxDepth, budget, leaf -> {
                if (leaf == 0 && (beam.depth() + 1) % movesBetweenReports == 0) {
                    progress.accept(Math.min(0.99, beam.depth() / likelyDepth));
                }
            });
        }
    }
}
