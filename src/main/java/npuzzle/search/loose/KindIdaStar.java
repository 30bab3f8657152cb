package npuzzle.search.loose;

import npuzzle.board.Moves;
import npuzzle.heuristic.Heuristics;
import npuzzle.pattern.colour.ColourTable;
import npuzzle.search.Budget;
import npuzzle.search.Credit;
import npuzzle.search.graph.BoundedBreadthFirst;
import npuzzle.search.idastar.IdaStarEngine;
import npuzzle.search.variant.Ladder;
import npuzzle.search.variant.VariantProblem;

/** Breadth-first IDA* on a loose puzzle: passes under ever higher bounds. */
final class KindIdaStar {
    private static final int NANOS_PER_NODE = 150;

    private final Kinds kinds;
    private final VariantProblem problem;
    private final Budget budget;
    private final Credit credit;

    KindIdaStar(Kinds kinds, VariantProblem problem) {
        this.kinds = kinds;
        this.problem = problem;
        budget = problem.budget();
        credit = problem.begin(IdaStarEngine.INSTANCE);
    }

    /** Under tables, until a path is proved shortest. */
    void prove(Ladder<KindView> ladder) {
        credit.guidedBy(ColourTable.HEURISTIC);
        while (!problem.proved()) {
            KindView[] views = ladder.views(budget).toArray(new KindView[0]);
            int estimate = 0;
            for (KindView view : views) {
                estimate = Math.max(estimate, view.distance(kinds.start, kinds.blank));
            }
            credit.estimated(estimate);
            problem.prove(estimate);
            long before = budget.generated();
            try {
                pass((tiles, blank, moves) -> {
                    for (KindView view : views) {
                        if (view.distance(tiles, blank) > moves) {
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
        credit.guidedBy(Heuristics.MANHATTAN.name());
        credit.estimated(steps.of(kinds.start));
        for (long last = budget.generated() + nodes; !problem.proved() && budget.generated() < last; ) {
            pass((tiles, blank, moves) -> steps.of(tiles) <= moves);
        }
    }

    /** Any bound gives a shortest path, so each pass rules out two lengths. */
    private void pass(BoundedBreadthFirst.Near near) {
        int bound = problem.lowerBound() + 1;
        Runnable search = () -> {
            try (BoundedBreadthFirst pass =
                    new BoundedBreadthFirst(kinds.size, kinds.start, kinds::met, near, budget)) {
                Moves path = pass.search(bound);
                problem.prove(path == null ? bound + 1 : path.length());
                if (path != null) {
                    problem.offer(path, credit);
                }
            }
        };
        budget.machine().memory().share(search, budget::checkTime);
    }
}
