package npuzzle.search.graph;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import npuzzle.board.Move;
import npuzzle.feedback.SearchEvent;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.search.Budget;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import org.jspecify.annotations.Nullable;

/** Runs a search over a new {@link Graph}. */
final class GraphSearch {
    private GraphSearch() {}

    /** For a search that takes no heuristic and no notice of costs, so that its g is a depth. */
    static void run(SearchContext context, List<Move> order, SearchStatistics statistics, Consumer<Graph> search) {
        run(context, order, statistics, Evaluator.ZERO, null, search);
    }

    /**
     * A search that runs out of memory beside others is run again alone. A traced one is not, for its steps would
     * repeat.
     */
    static void run(
            SearchContext context,
            List<Move> order,
            SearchStatistics statistics,
            Evaluator heuristic,
            @Nullable Priority f,
            Consumer<Graph> search) {
        Budget budget = context.budget();
        Graph.Watcher watcher = watcher(context, heuristic, f == null ? Priority.weighted(1) : f);
        boolean knowsDepths = f == null || !context.space().hasCosts();
        Runnable once = () -> {
            Graph graph = new Graph(context.space(), order, budget, watcher);
            try (graph) {
                search.accept(graph);
            } finally {
                OptionalInt depth = knowsDepths ? OptionalInt.of(graph.maxG()) : OptionalInt.empty();
                statistics.kept(graph.size(), graph.closed().maxFrontier(), depth);
            }
        };
        if (watcher != null) {
            once.run();
        } else {
            budget.machine().memory().share(once, budget::checkTime);
        }
    }

    private static Graph.@Nullable Watcher watcher(SearchContext context, Evaluator heuristic, Priority f) {
        Consumer<SearchEvent> observer = context.observer();
        if (observer == null) {
            return null;
        }
        return (kind, tiles, g) -> {
            int h = heuristic.estimate(tiles);
            observer.accept(new SearchEvent(kind, context.space().board(tiles), 0, g, h, f.of(g, h)));
        };
    }
}
