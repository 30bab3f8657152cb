package npuzzle.search.loose;

import npuzzle.board.Moves;
import npuzzle.heuristic.Heuristics;
import npuzzle.pattern.colour.ColourTable;
import npuzzle.search.Budget;
import npuzzle.search.SearchStatistics;
import npuzzle.search.graph.BoundedBreadthFirst;
import npuzzle.search.idastar.IdaStarEngine;
import npuzzle.search.variant.Ladder;
import npuzzle.search.variant.VariantProblem;

/** Breadth-first IDA* on a loose puzzle: passes under ever higher bounds. */
final class KindIdaStar {
    private static final int NANOS_PER_NODE = 150;

    private final Kinds kinds;
    private final VariantProblem context;
    private final Budget budget;
    private final SearchStatistics statistics;

    KindIdaStar(Kinds kinds, VariantProblem context) {
        this.kinds = kinds;
        this.context = context;
        budget = context.budget();
        statistics = context.begin(IdaStarEngine.INSTANCE);
    }

    /** Under tables, until a path is proved shortest. */
    void prove(Ladder<KindView> ladder) {
        statistics.guidedBy(ColourTable.HEURISTIC);
        while (!context.proved()) {
            KindView[] lookups = ladder.lookups(budget).toArray(new KindView[0]);
            int estimate = 0;
            for (KindView lookup : lookups) {
                estimate = Math.max(estimate, lookup.distance(kinds.start, kinds.blank));
            }
            statistics.estimated(estimate);
            context.prove(estimate);
            long before = budget.generated();
            try {
                pass((tiles, blank, moves) -> {
                    for (KindView lookup : lookups) {
                        if (lookup.distance(tiles, blank) > moves) {
                            return false;
                        }
                    }
                    return true;
                });
            } finally {
                ladder.spend((budget.generated() - before) * NANOS_PER_NODE);
            }
        }
    }

    /** With no tables, until a path is proved or the passes have made some nodes. */
    void glance(long nodes) {
        Steps steps = new Steps(kinds);
        statistics.guidedBy(Heuristics.MANHATTAN.name());
        statistics.estimated(steps.of(kinds.start));
        for (long last = budget.generated() + nodes; !context.proved() && budget.generated() < last; ) {
            pass((tiles, blank, moves) -> steps.of(tiles) <= moves);
        }
    }

    /** Any bound gives a shortest path, so each pass rules out two lengths. */
    private void pass(BoundedBreadthFirst.Near near) {
        int bound = context.lowerBound() + 1;
        Runnable search = () -> {
            try (BoundedBreadthFirst pass =
                    new BoundedBreadthFirst(kinds.size, kinds.start, kinds::met, near, budget)) {
                Moves path = pass.search(bound);
                context.prove(path == null ? bound + 1 : path.length());
                if (path != null) {
                    context.offer(path, statistics);
                }
            }
        };
        budget.machine().memory().share(search, budget::checkTime);
    }
}
