package npuzzle.search.graph;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.Consumer;
import npuzzle.automaton.MoveOrder;
import npuzzle.board.Moves;
import npuzzle.board.space.State;
import npuzzle.board.space.Step;
import npuzzle.heuristic.adapter.Evaluators;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;

/**
 * Lists every cheapest path, in the order that IDA* would. Cheap moves make countless ways to one board, so this first
 * finds the least g of each board that may lie on such a path, and then follows only the steps that keep g least.
 */
public final class CheapestPaths {
    private final Graph graph;
    private final long cost;

    /** A node on the path in hand. A path may be too long for recursion. */
    private static final class Visit {
        final int node;
        final int step;
        final int[] steps;
        int tried;
        boolean reachedTheGoal;

        Visit(int node, int step, int[] steps) {
            this.node = node;
            this.step = step;
            this.steps = steps;
        }
    }

    private CheapestPaths(Graph graph, long cost) {
        this.graph = graph;
        this.cost = cost;
    }

    /** For a start that is not the goal, and whose least cost is proved. Any lack of memory shows before the first path. */
    public static void forEach(SearchContext context, Consumer<Moves> paths) {
        Evaluator h = Evaluators.of(context.heuristic(new SearchStatistics(BestFirst.ASTAR)), context.space());
        try (Graph graph = new Graph(context.space(), MoveOrder.MOVES, context.budget(), null)) {
            CheapestPaths all = new CheapestPaths(graph, context.incumbent().lowerBound());
            all.explore(h);
            all.list(paths);
        }
    }

    /** A*, which goes on past the goal until no board is left within the cost. */
    private void explore(Evaluator heuristic) {
        OpenList open = new OpenList(Priority.weighted(1), graph.memory());
        open.add(Graph.START, 0, heuristic.estimate(graph.stateOf(Graph.START).tiles()));
        for (int waiting = 1; waiting > 0; waiting--) {
            OpenList.Bucket best = open.leastF();
            int node = open.removeFrom(best);
            if (best.g > graph.g(node) || graph.isGoal(node)) {
                continue;
            }
            State state = graph.stateOf(node);
            for (int step : graph.expand(node, state)) {
                int child = graph.child(state, step);
                int g = best.g + state.cost(step);
                int h = heuristic.afterStep(state, best.h, step);
                if (g < graph.g(child) && g + h <= cost) {
                    graph.setParent(child, step, g);
                    open.add(child, g, h);
                    waiting++;
                }
            }
        }
    }

    /** Depth first. A node from which no path led to the goal is not entered again. */
    private void list(Consumer<Moves> paths) {
        BitSet deadEnds = new BitSet();
        Deque<Visit> path = new ArrayDeque<>();
        path.addLast(visit(Graph.START, Step.NONE));
        while (!path.isEmpty()) {
            Visit last = path.getLast();
            if (last.tried == last.steps.length) {
                path.removeLast();
                deadEnds.set(last.node, !last.reachedTheGoal);
                continue;
            }
            int step = last.steps[last.tried++];
            State state = graph.stateOf(last.node);
            int child = graph.child(state, step);
            if (graph.g(child) != graph.g(last.node) + state.cost(step) || deadEnds.get(child)) {
                continue;
            }
            path.addLast(visit(child, step));
            if (graph.isGoal(child)) {
                Moves.Builder moves = new Moves.Builder();
                path.stream().skip(1).forEach(each -> Step.appendTo(moves, each.step));
                path.forEach(each -> each.reachedTheGoal = true);
                paths.accept(moves.build());
            }
        }
    }

    private Visit visit(int node, int step) {
        return new Visit(node, step, graph.isGoal(node) ? new int[0] : graph.expand(node, graph.stateOf(node)));
    }
}
