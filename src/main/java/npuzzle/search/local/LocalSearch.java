package npuzzle.search.local;

import npuzzle.feedback.Limit;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.adapter.Evaluators;
import npuzzle.machine.Stopped;
import npuzzle.search.Engine;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;

/** Runs a local search, and restarts it from a board nearby as often as the options allow. */
abstract class LocalSearch implements Engine {
    /** Moves the walk until it is at the goal or stuck. */
    abstract void climb(Walk walk, SearchContext context);

    @Override
    public Heuristic usualHeuristic() {
        return Heuristics.MANHATTAN;
    }

    @Override
    public void search(SearchContext context) {
        SearchStatistics statistics = context.incumbent().begin(this);
        try (Walk walk = new Walk(context, Evaluators.of(context.heuristic(statistics), context.space()))) {
            statistics.estimated(walk.h());
            climb(walk, context);
            for (int restarts = 0; !walk.atGoal(); restarts++) {
                if (restarts == context.options().restarts()) {
                    throw new Stopped(Limit.STUCK);
                }
                walk.wander();
                climb(walk, context);
            }
            context.incumbent().offer(walk.path(), statistics);
        }
    }
}
