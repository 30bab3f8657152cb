package npuzzle.search.graph;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.space.State;
import npuzzle.board.space.StateSpace;
import npuzzle.feedback.BadRequest;
import npuzzle.search.Budget;
import npuzzle.search.Engine;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import org.jspecify.annotations.Nullable;

/**
 * Breadth-first search from both ends, a whole layer at a time from the end whose frontier is smaller.
 *
 * <p>It stops at the first board that both ends have reached, and that path is shortest. Before this layer the two held
 * all boards within their depths and had none in common, so no path is as short as the sum of those depths. The path
 * through the new board is at most one step longer than that sum.
 */
public final class Bidirectional implements Engine {
    /** The search from one end. Its frontier is the nodes from {@code next} on. */
    private static final class Side {
        final Graph graph;
        int next = Graph.START;
        int depth;

        Side(Graph graph) {
            this.graph = graph;
        }

        int frontier() {
            return graph.size() - next;
        }
    }

    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.MOVE_ORDER, Ability.PROOF);
    }

    @Override
    public void search(SearchContext context) {
        SearchStatistics statistics = context.incumbent().begin(this);
        StateSpace reversed = context.space().reversed();
        if (reversed == null) {
            throw new BadRequest("bidirectional search begins at the goal too, so it needs a goal without '*'");
        }
        Budget budget = context.budget();
        List<Move> order = context.options().order();
        budget.machine()
                .memory()
                .share(
                        () -> {
                            try (Graph fromStart = new Graph(context.space(), order, budget, null);
                                    Graph fromGoal = new Graph(reversed, order, budget, null)) {
                                context.incumbent()
                                        .offer(
                                                search(new Side(fromStart), new Side(fromGoal), context, statistics),
                                                statistics);
                            }
                        },
                        budget::checkTime);
    }

    private static Moves search(Side forward, Side backward, SearchContext context, SearchStatistics statistics) {
        int maxFrontier = 2;
        try {
            Moves path = forward.graph.isGoal(Graph.START) ? Moves.NONE : null;
            while (path == null) {
                context.proveSteps(forward.depth + backward.depth + 1);
                Side side = forward.frontier() <= backward.frontier() ? forward : backward;
                for (int layerEnd = side.graph.size(); side.next < layerEnd && path == null; ) {
                    path = expandNext(side, side == forward ? backward : forward);
                    maxFrontier = Math.max(maxFrontier, forward.frontier() + backward.frontier());
                }
                side.depth++;
                path = path != null && side == backward ? path.inverse() : path;
            }
            return path;
        } finally {
            statistics.kept(
                    (long) forward.graph.size() + backward.graph.size(),
                    maxFrontier,
                    OptionalInt.of(Math.max(forward.graph.maxG(), backward.graph.maxG())));
        }
    }

    /** Returns the path from this side's end to the other's, if the other side holds one of the new children. */
    private static @Nullable Moves expandNext(Side side, Side other) {
        int node = side.next++;
        State state = side.graph.stateOf(node);
        for (int step : side.graph.expand(node, state)) {
            int child = side.graph.child(state, step);
            if (side.graph.isNew(child)) {
                side.graph.setParent(child, step, side.depth + 1);
                int twin = other.graph.find(side.graph, child);
                if (twin != NodeIndex.ABSENT) {
                    return new Moves.Builder()
                            .add(side.graph.pathTo(child))
                            .add(other.graph.pathTo(twin).inverse())
                            .build();
                }
            }
        }
        return null;
    }
}
