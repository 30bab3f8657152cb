package npuzzle.search.auto;

import java.util.Set;
import npuzzle.feedback.Limit;
import npuzzle.machine.Stopped;
import npuzzle.search.Budget;
import npuzzle.search.Engine;
import npuzzle.search.SearchContext;
import npuzzle.search.beam.BeamEngine;
import npuzzle.search.graph.BestFirst;
import npuzzle.search.rows.RowsEngine;

/**
 * The default search. It proves a path where that is quick or was asked for. Otherwise it finds a good path, which a
 * short search may still prove.
 */
public final class Auto implements Engine {
    /** Under a deadline, a proof gets this fraction of the time before a path is secured without one. */
    private static final int FIRST_TRY_DIVISOR = 4;

    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.PROOF, Ability.COSTS, Ability.TRACE);
    }

    @Override
    public void search(SearchContext context) {
        if (context.observer() != null) {
            BestFirst.ASTAR.search(context);
        } else if (context.options().optimal()) {
            Exact.search(context);
        } else if (Exact.isQuick(context.space())) {
            proveOrFallBack(context);
        } else {
            ShortPaths.find(context);
        }
    }

    /** Proves a path. If a deadline or an interrupt comes first, there is still a path to give. */
    private static void proveOrFallBack(SearchContext context) {
        Budget budget = context.budget();
        try {
            if (budget.hasDeadline()) {
                budget.within(budget.nanosLeft() / FIRST_TRY_DIVISOR, () -> Exact.search(context));
                BeamEngine.INSTANCE.hurry(context);
                BeamEngine.INSTANCE.searchNarrowly(context);
            }
            if (!context.incumbent().proved()) {
                Exact.search(context);
            }
        } catch (Stopped stop) {
            if (stop.reason() == Limit.TIME || stop.reason() == Limit.INTERRUPT) {
                RowsEngine.INSTANCE.search(context);
            }
            throw stop;
        }
    }
}
