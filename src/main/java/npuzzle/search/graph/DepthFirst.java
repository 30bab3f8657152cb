package npuzzle.search.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.space.State;
import npuzzle.feedback.Limit;
import npuzzle.machine.Stopped;
import npuzzle.search.Engine;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchOptions;
import npuzzle.search.SearchStatistics;
import org.jspecify.annotations.Nullable;

/**
 * Last in, first out. A board is added only if never seen, and tested for the goal when it is taken or, by the early
 * test, when it is generated. Under a depth limit it is added again when a shorter path reaches it, or a path within
 * the limit could be missed.
 */
public final class DepthFirst implements Engine {
    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.TRACE, Ability.MOVE_ORDER, Ability.DEPTH_LIMIT, Ability.EARLY_GOAL_TEST);
    }

    @Override
    public void search(SearchContext context) {
        SearchStatistics statistics = context.incumbent().begin(this);
        int limit = context.options().depthLimit();
        List<Move> lastFirst = new ArrayList<>(context.options().order());
        Collections.reverse(lastFirst); // The first move must end on top of the stack.
        GraphSearch.run(context, lastFirst, statistics, graph -> {
            Moves path = search(graph, limit, context.options().earlyGoalTest());
            if (path == null) {
                context.proveSteps(limit + 1);
                throw new Stopped(Limit.DEPTH);
            }
            context.incumbent().offer(path, statistics);
        });
    }

    private static @Nullable Moves search(Graph graph, int limit, boolean early) {
        NodeStack stack = new NodeStack(graph.memory());
        ClosedSet closed = graph.closed();
        stack.push(Graph.START);
        while (!stack.isEmpty()) {
            int node = stack.pop();
            if (closed.contains(node)) {
                continue; // A shorter path pushed it again, and it has had its turn.
            }
            if (graph.isGoal(node)) {
                return graph.pathTo(node);
            }
            int g = graph.g(node) + 1;
            State state = graph.stateOf(node);
            int[] steps = g > limit ? new int[0] : graph.expand(node, state);
            closed.add(node);
            int firstChild = graph.size();
            for (int step : steps) {
                int child = graph.child(state, step);
                if (graph.isNew(child) || (limit != SearchOptions.NO_DEPTH_LIMIT && g < graph.g(child))) {
                    graph.setParent(child, step, g);
                    closed.remove(child);
                    stack.push(child);
                } else {
                    graph.discard(child, g);
                }
            }
            for (int child = graph.size() - 1; early && child >= firstChild; child--) {
                if (graph.isGoal(child)) {
                    return graph.pathTo(child);
                }
            }
        }
        return null;
    }
}
