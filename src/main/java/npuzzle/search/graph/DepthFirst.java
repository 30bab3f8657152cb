package npuzzle.search.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.machine.Stopped;
import npuzzle.search.Engine;
import npuzzle.search.Options;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import org.jspecify.annotations.Nullable;

/**
 * Last in, first out. A board is added only if never seen, and tested for the goal when it is taken. Under a depth limit
 * it is added again when a shorter path reaches it, or a path within the limit could be missed.
 */
public final class DepthFirst implements Engine {
    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.TRACE, Ability.MOVE_ORDER, Ability.DEPTH_LIMIT);
    }

    @Override
    public void search(SearchContext context) {
        SearchStatistics statistics = context.incumbent().begin(this);
        int limit = context.options().depthLimit();
        List<Move> lastFirst = new ArrayList<>(context.options().order());
        Collections.reverse(lastFirst); // so that the first move ends on top
        GraphSearch.run(context, () -> {
            try (Graph graph = new Graph(context, lastFirst, statistics, GraphSearch.watcher(context))) {
                Moves path = search(graph, limit);
                if (path == null) {
                    context.incumbent().prove(limit + 1);
                    throw new Stopped(Stopped.Reason.DEPTH);
                }
                context.incumbent().offer(path, statistics);
            }
        });
    }

    private static @Nullable Moves search(Graph graph, int limit) {
        NodeStack stack = new NodeStack(graph.memory());
        stack.push(Graph.START);
        while (!stack.isEmpty()) {
            int node = stack.pop();
            if (graph.isClosed(node)) {
                continue; // a shorter path pushed it again, and it has had its turn
            }
            graph.take(node);
            if (graph.atGoal()) {
                return graph.path();
            }
            int g = graph.g(node);
            if (g == limit) {
                graph.closeNode();
                continue;
            }
            for (int move : graph.expand()) {
                int child = graph.child(move);
                if (graph.isNew(child) || (limit != Options.NO_DEPTH_LIMIT && g + 1 < graph.g(child))) {
                    graph.open(child, move);
                    stack.push(child);
                } else {
                    graph.discard();
                }
            }
        }
        return null;
    }
}
