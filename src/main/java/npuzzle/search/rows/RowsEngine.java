package npuzzle.search.rows;

import java.util.Set;
import npuzzle.search.Engine;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;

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
    public void search(SearchContext context) {
        SearchStatistics statistics = context.incumbent().begin(this);
        boolean stoppable = context.puzzle().size().cells() > MAX_CELLS_UNSTOPPED;
        context.incumbent()
                .offer(Rows.solve(context.puzzle(), stoppable ? context.budget()::checkTime : () -> {}), statistics);
    }
}
