package npuzzle.search.graph;

import npuzzle.board.Moves;
import npuzzle.board.space.State;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.heuristic.evaluator.Manhattan;

/** Best-first graph search, as in the textbook. Weighted A*, greedy and uniform-cost search differ only in f and h. */
final class AStar {
    private final Graph graph;
    private final Evaluator heuristic;

    private final OpenList open;
    private final ClosedSet closed;
    private final boolean reopens;

    /** Reading ahead pays only under a cheap heuristic and no weight. It changes nothing but the speed. */
    private final boolean readsAhead;

    /** The g + h of the node that was last taken from OPEN. */
    private int costOfLast;

    /** Reopening a closed node keeps paths shortest under a heuristic that is admissible but not consistent. */
    AStar(Graph graph, Evaluator heuristic, Priority f, boolean reopens) {
        this.graph = graph;
        this.heuristic = heuristic;
        this.reopens = reopens;
        readsAhead = heuristic instanceof Manhattan && f.gWeight() == f.hWeight();
        open = new OpenList(f, graph.memory());
        closed = graph.closed();
    }

    /** The problem is solvable, so OPEN is never empty before the goal is taken from it. */
    Moves search(int startEstimate) {
        open.add(Graph.START, 0, startEstimate);
        while (true) {
            OpenList.Bucket best = leastF();
            int node = open.removeFrom(best);
            if (best.g > graph.g(node)) {
                continue; // A cheaper path has put this node in OPEN again, so this entry is stale.
            }
            costOfLast = best.g + best.h;
            if (graph.isGoal(node)) {
                return graph.pathTo(node);
            }
            State state = graph.stateOf(node);
            int[] steps = graph.expand(node, state);
            closed.add(node);
            for (int step : steps) {
                int child = graph.child(state, step);
                int g = best.g + state.cost(step);
                if (g < graph.g(child) && (reopens || !closed.contains(child))) {
                    int h = heuristic.afterStep(state, best.h, step);
                    graph.setParent(child, step, g);
                    closed.remove(child);
                    open.add(child, g, h);
                } else {
                    graph.discard(child, g);
                }
            }
        }
    }

    private OpenList.Bucket leastF() {
        OpenList.Bucket best = open.leastF();
        if (readsAhead) {
            graph.readAhead(best, heuristic);
        }
        return best;
    }

    /**
     * With reopening, a node of a cheapest path is always in OPEN, or was just taken, with its true g. So no path costs
     * less.
     */
    int lowerBound() {
        return Math.min(costOfLast, open.leastCost());
    }
}
