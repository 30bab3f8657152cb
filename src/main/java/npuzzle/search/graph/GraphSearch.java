package npuzzle.search.graph;

import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.search.Observer;
import npuzzle.search.SearchContext;
import org.jspecify.annotations.Nullable;

/** What the engines over a {@link Graph} do alike. */
final class GraphSearch {
    private GraphSearch() {}

    /** Searches share the memory, and may be run twice. One that is observed is not, for its steps would be told twice. */
    static void run(SearchContext context, Runnable search) {
        if (context.observer() != null) {
            search.run();
        } else {
            context.budget().machine().memory().share(search, context.budget()::checkTime);
        }
    }

    /** Passes each step on to the context's observer, with h and f. */
    static Graph.@Nullable Watcher watcher(SearchContext context, Evaluator guide, Priority priority) {
        Observer observer = context.observer();
        if (observer == null) {
            return null;
        }
        return (step, board, g) -> {
            int h = guide.applyAsInt(board);
            observer.saw(step, board, g, h, priority.f(g, h));
        };
    }

    /** The same for a search without a heuristic. */
    static Graph.@Nullable Watcher watcher(SearchContext context) {
        return watcher(context, tiles -> 0, Priority.weighted(1));
    }
}
