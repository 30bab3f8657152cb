package npuzzle.search.proof;

import npuzzle.board.Puzzle;
import npuzzle.pattern.Database;
import npuzzle.pattern.Layout;
import npuzzle.pattern.Strength;
import npuzzle.search.Findings;
import npuzzle.search.Problem;
import npuzzle.search.beam.BeamEngine;
import org.jspecify.annotations.Nullable;

/**
 * What comes before a long proof: a path from the beam, and the choice of tree. Each step is taken only if the proof looks
 * long enough to repay it, and that is judged in nodes, so that the outcome depends on the puzzle alone.
 */
final class Survey {
    private static final int SAMPLING_AUTOMATON = 12;

    /** A smaller tree is searched sooner than the other end's tables are built. */
    private static final double WORTH_THE_OTHER_END = 5e7;

    /** Beams grow by this factor, while they cost at most a share of the proof. */
    private static final int BEAM_GROWTH = 7;

    private static final double BEAM_SHARE = 0.02;
    private static final long WIDEST_BEAM = 50_000_000;

    private final Problem problem;
    private final Findings findings;

    Survey(Problem problem) {
        this.problem = problem;
        findings = problem.findings();
    }

    /** The tree from an end, or null if its tables do not fit in memory. */
    @Nullable
    Tree tree(End end) {
        Puzzle puzzle = end.orient(problem.puzzle());
        Strength strength = Layout.fastest(puzzle.size());
        if (!(problem.tables().named(puzzle.goal(), strength, problem.budget()) instanceof Database database)) {
            return null;
        }
        return new Tree(
                end,
                puzzle,
                database.views(),
                problem.automata().get(puzzle.size(), SAMPLING_AUTOMATON, problem.budget()));
    }

    /** Shortens the path in hand, and returns the cheaper end's tree. */
    Tree cheapest(Tree fromStart) {
        double work = work(fromStart);
        Tree fromGoal = work > WORTH_THE_OTHER_END ? tree(End.GOAL) : null;
        Tree cheapest = fromStart;
        int length = -1;
        for (long beam = BeamEngine.NARROW * BEAM_GROWTH; ; beam *= BEAM_GROWTH) {
            if (findings.path().length() != length) {
                length = findings.path().length();
                cheapest = fromGoal != null && work(fromGoal) < work(fromStart) ? fromGoal : fromStart;
                work = work(cheapest);
            }
            if (beam > Math.min(WIDEST_BEAM, BEAM_SHARE * work)) {
                return cheapest;
            }
            BeamEngine.INSTANCE.search(problem, beam);
        }
    }

    /** The size of the search that would prove the path in hand. */
    double work(Tree tree) {
        return tree.size(findings.path().length() - 2, problem.budget());
    }
}
