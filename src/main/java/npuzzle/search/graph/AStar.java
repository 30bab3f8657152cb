package npuzzle.search.graph;

import npuzzle.board.Moves;
import npuzzle.heuristic.evaluator.Evaluator;

/** Best-first graph search. Weighted A*, greedy and uniform-cost search differ only in their f and h. */
final class AStar {
    private final Graph graph;
    private final OpenList open;
    private final Evaluator guide;
    private final boolean reopens;

    // Of the node in hand.
    private int g;
    private int h;

    /** Reopening keeps paths shortest under a heuristic that is admissible but not consistent. */
    AStar(Graph graph, Evaluator guide, int startEstimate, Priority priority, boolean reopens) {
        this.graph = graph;
        this.guide = guide;
        this.reopens = reopens;
        open = new OpenList(priority, graph.memory());
        h = startEstimate;
    }

    /** The puzzle is solvable, so OPEN is never empty before the goal is taken. */
    Moves search() {
        open.push(Graph.START, 0, h);
        while (true) {
            takeBest();
            if (graph.atGoal()) {
                return graph.path();
            }
            for (int move : graph.expand()) {
                int child = graph.child(move);
                if (g + 1 < graph.g(child) && (reopens || !graph.isClosed(child))) {
                    graph.open(child, move);
                    open.push(child, g + 1, graph.estimateAfter(move, guide, h));
                } else {
                    graph.discard();
                }
            }
        }
    }

    /** With reopening, some node of a shortest path is always open or in hand with its true g. So none is shorter than this. */
    int leastCost() {
        return Math.min(g + h, open.leastCost());
    }

    /** An entry is stale if a cheaper path has pushed its node again. */
    private void takeBest() {
        int node;
        do {
            OpenList.Bucket best = open.best();
            g = best.g;
            h = best.h;
            node = open.pop(best);
        } while (graph.g(node) != g);
        graph.take(node);
    }
}
