package npuzzle.search.graph;

import java.util.Objects;
import java.util.Set;
import npuzzle.board.Moves;
import npuzzle.board.space.State;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.search.Engine;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import org.jspecify.annotations.Nullable;

/**
 * First in, first out. A board is added only if it was never seen, and is tested for the goal when it is taken. The
 * early test comes at the end of the expansion that generates it.
 */
public final class BreadthFirst implements Engine {
    private static final int NO_BOUND = Integer.MAX_VALUE;

    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.TRACE, Ability.MOVE_ORDER, Ability.EARLY_GOAL_TEST, Ability.PROOF);
    }

    @Override
    public void search(SearchContext context) {
        SearchStatistics statistics = context.incumbent().begin(this);
        Moves path = within(context, NO_BOUND, Evaluator.ZERO, statistics);
        context.incumbent().offer(Objects.requireNonNull(path), statistics);
    }

    /**
     * The first shortest path in the order of the moves, or null if it is longer than a bound. Boards that an
     * admissible heuristic puts beyond the bound are not stored, which makes this one iteration of breadth-first IDA*
     * (Zhou and Hansen).
     */
    public static @Nullable Moves within(
            SearchContext context, int bound, Evaluator heuristic, SearchStatistics statistics) {
        @Nullable Moves[] path = {null};
        GraphSearch.run(
                context,
                context.options().order(),
                statistics,
                graph -> path[0] = search(graph, bound, heuristic, context));
        return path[0];
    }

    /**
     * Nodes are numbered in the order that they are added, so the queue is the numbers that have not had their turn.
     */
    private static @Nullable Moves search(Graph graph, int bound, Evaluator heuristic, SearchContext context) {
        boolean early = context.options().earlyGoalTest();
        int depth = 0;
        for (int node = Graph.START; node < graph.size(); node++) {
            if (graph.g(node) > depth) {
                context.proveSteps(++depth);
            }
            if (graph.isGoal(node)) {
                return graph.pathTo(node);
            }
            int firstChild = graph.size();
            addUnseenChildren(graph, node, bound, heuristic);
            for (int child = firstChild; early && child < graph.size(); child++) {
                if (graph.isGoal(child)) {
                    context.proveSteps(depth + 1);
                    return graph.pathTo(child);
                }
            }
        }
        return null;
    }

    private static void addUnseenChildren(Graph graph, int node, int bound, Evaluator heuristic) {
        int g = graph.g(node) + 1;
        State state = graph.stateOf(node);
        int[] steps = graph.expand(node, state);
        graph.closed().add(node);
        for (int step : steps) {
            if (bound == NO_BOUND || g + heuristic.estimate(state, step) <= bound) {
                int child = graph.child(state, step);
                if (graph.isNew(child)) {
                    graph.setParent(child, step, g);
                } else {
                    graph.discard(child, g);
                }
            }
        }
    }
}
