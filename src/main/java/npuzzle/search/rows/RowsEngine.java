package npuzzle.search.rows;

import java.util.Set;
import npuzzle.search.Credit;
import npuzzle.search.Engine;
import npuzzle.search.Problem;

/** One row or column at a time, with no search. */
public final class RowsEngine implements Engine {
    public static final RowsEngine INSTANCE = new RowsEngine();

    /** Up to this many cells it takes so little time that no limit stops it. */
    private static final int MAX_CELLS_UNSTOPPED = 100;

    private RowsEngine() {}

    @Override
    public Set<Ability> abilities() {
        return Set.of();
    }

    @Override
    public void search(Problem problem) {
        Credit credit = problem.findings().begin(this);
        boolean stoppable = problem.puzzle().size().cells() > MAX_CELLS_UNSTOPPED;
        problem.findings()
                .offer(Rows.solve(problem.puzzle(), stoppable ? problem.budget()::checkTime : () -> {}), credit);
    }
}
