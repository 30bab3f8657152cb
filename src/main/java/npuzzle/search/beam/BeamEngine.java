package npuzzle.search.beam;

import java.util.Set;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.search.Budget;
import npuzzle.search.Credit;
import npuzzle.search.Engine;
import npuzzle.search.Problem;
import org.jspecify.annotations.Nullable;

/** Beam search: near shortest, with no proof. */
public final class BeamEngine implements Engine {
    public static final BeamEngine INSTANCE = new BeamEngine();

    /** The nodes of a narrow beam, which takes a few milliseconds. */
    public static final long NARROW = 100_000;

    /** The nodes of the usual beam. */
    public static final long WIDE = 5_000_000;

    private BeamEngine() {}

    @Override
    public Set<Ability> abilities() {
        return Set.of();
    }

    @Override
    public void search(Problem problem) {
        search(problem, NARROW);
        search(problem, WIDE);
    }

    /** From the start and from the goal at once, with so many nodes each. The two paths differ, and the shorter is kept. */
    public void search(Problem problem, long work) {
        if (problem.findings().proved()) {
            return;
        }
        Credit credit = problem.findings().begin(this);
        Puzzle puzzle = problem.puzzle();
        Budget budget = problem.budget();
        @Nullable Moves[] paths = new Moves[2];
        try {
            budget.machine()
                    .workers()
                    .forEach(
                            2,
                            () -> end -> paths[end] = end == 0
                                    ? Stages.solve(puzzle, work, budget)
                                    : Stages.solve(puzzle.reversed(), work, budget)
                                            .inverse());
        } finally {
            for (Moves path : paths) {
                if (path != null) {
                    problem.findings().offer(path, credit);
                }
            }
        }
    }
}
