package npuzzle.search.graph;

import npuzzle.heuristic.guide.Guide;
import npuzzle.search.Observer;
import npuzzle.search.Problem;
import org.jspecify.annotations.Nullable;

/** What the engines over a {@link Graph} do alike. */
final class GraphSearch {
    private GraphSearch() {}

    /** Searches share the memory, and may be run twice. One that is observed is not, for its steps would be told twice. */
    static void run(Problem problem, Runnable search) {
        if (problem.observer() != null) {
            search.run();
        } else {
            problem.budget().machine().memory().share(search, problem.budget()::checkTime);
        }
    }

    /** Passes each step on to the problem's observer, with h and f. */
    static Graph.@Nullable Watcher watcher(Problem problem, Guide guide, Priority priority) {
        Observer observer = problem.observer();
        if (observer == null) {
            return null;
        }
        return (step, board, g) -> {
            int h = guide.applyAsInt(board);
            observer.saw(step, board, g, h, priority.f(g, h));
        };
    }

    /** The same for a search without a heuristic. */
    static Graph.@Nullable Watcher watcher(Problem problem) {
        return watcher(problem, tiles -> 0, Priority.weighted(1));
    }
}
