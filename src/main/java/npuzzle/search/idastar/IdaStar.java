package npuzzle.search.idastar;

import npuzzle.board.Moves;
import npuzzle.search.Incumbent;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;

/** Raises the bound on f until an iteration finds a path, or the bound proves the path in hand. */
public final class IdaStar {
    private final SearchContext context;
    private final Incumbent incumbent;
    private final SearchStatistics statistics;

    public IdaStar(SearchContext context) {
        this.context = context;
        incumbent = context.incumbent();
        statistics = incumbent.begin(IdaStarEngine.INSTANCE);
    }

    public SearchStatistics statistics() {
        return statistics;
    }

    /**
     * It begins at the lower bound that is known, so a search that was broken off can go on under a better heuristic.
     */
    public void deepen(Iteration iteration) {
        statistics.estimated(iteration.estimate());
        if (context.problem().isGoal(context.problem().start())) {
            incumbent.offer(Moves.NONE, statistics);
            return;
        }
        double weight = context.options().weight();
        long bound = Math.max((long) (weight * iteration.estimate()), incumbent.lowerBound());
        // The textbook tries even a bound that no path's parity fits. With f = g + weight * h, no bound passes the
        // weight times the least cost, unless it is rounded up.
        boolean roundsUp = weight == 1 && context.options().automaton() && !StepIteration.isAskedFor(context);
        while (true) {
            bound = roundsUp ? incumbent.roundUp(bound) : bound;
            if (iteration.provesBounds()) {
                incumbent.prove((long) ((double) bound / weight));
            }
            if (incumbent.cost() <= bound) {
                return;
            }
            long next = search(iteration, bound);
            if (incumbent.cost() <= bound) {
                return;
            }
            bound = next;
        }
    }

    /** Looks for a proof on one thread and with no tables, so that the outcome depends on neither. */
    public void glance() {
        deepen(new Iterations(context, statistics).forAGlance());
    }

    private long search(Iteration iteration, long bound) {
        context.budget().check();
        return statistics.iteration(
                bound,
                context.budget(),
                () -> iteration.search(bound, path -> {
                    incumbent.offer(path, statistics);
                    return true;
                }));
    }
}
