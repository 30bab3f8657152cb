package npuzzle.search.auto;

import java.util.List;
import java.util.Set;
import npuzzle.feedback.Limit;
import npuzzle.machine.Stopped;
import npuzzle.search.Engine;
import npuzzle.search.SearchContext;
import npuzzle.search.graph.BestFirst;
import npuzzle.search.rows.RowsEngine;

/** The default search. It runs the steps that {@link Plans} chooses, until a path is proved. */
public final class Auto implements Engine {
    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.PROOF, Ability.COSTS, Ability.TRACE);
    }

    @Override
    public void search(SearchContext context) {
        if (context.observer() != null) {
            BestFirst.ASTAR.search(context);
            return;
        }
        try {
            run(new Plans(context).toSolve(), context);
        } catch (Stopped stop) {
            if (context.incumbent().best() == null && !context.options().optimal()) {
                RowsEngine.INSTANCE.search(context); // Whatever the stop, there is still a path to give.
            }
            throw stop;
        }
    }

    /** Makes the path in hand cheaper, until it is proved or the budget stops it. */
    public static void improve(SearchContext context) {
        run(new Plans(context).toImprove(), context);
    }

    /** A step that runs out of memory gives way to the next. Any other stop ends the plan. */
    private static void run(List<PlanStep> plan, SearchContext context) {
        Stopped shortage = null;
        for (int next = 0; next < plan.size() && !context.incumbent().proved(); next++) {
            try {
                plan.get(next).run(context);
            } catch (Stopped stop) {
                if (stop.reason() != Limit.MEMORY) {
                    throw stop;
                }
                shortage = stop;
            }
        }
        if (shortage != null && !context.incumbent().proved()) {
            throw shortage;
        }
    }
}
