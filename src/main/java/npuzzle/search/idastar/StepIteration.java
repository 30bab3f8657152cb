package npuzzle.search.idastar;

import java.util.Objects;
import java.util.function.Consumer;
import npuzzle.automaton.MoveOrder;
import npuzzle.board.Moves;
import npuzzle.board.space.State;
import npuzzle.board.space.StateSpace;
import npuzzle.board.space.Step;
import npuzzle.board.space.Successors;
import npuzzle.feedback.SearchEvent;
import npuzzle.feedback.SearchEvent.Kind;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.search.Budget;
import npuzzle.search.NodeCounter;
import npuzzle.search.PathConsumer;
import npuzzle.search.SearchContext;
import org.jspecify.annotations.Nullable;

/**
 * An iteration under any rules, weight and order of moves: the textbook's depth-first search, which keeps only its
 * path.
 */
final class StepIteration implements Iteration {
    /** A node on the path, with the steps that are still to be tried from it. A path may be too long for recursion. */
    private static final class Node {
        final @Nullable Node parent;
        final int step;
        final int depth;
        final long g;
        final int h;
        final int[] steps;
        int tried;

        Node(@Nullable Node parent, int step, long g, int h, int[] steps) {
            this.parent = parent;
            this.step = step;
            depth = parent == null ? 0 : parent.depth + 1;
            this.g = g;
            this.h = h;
            this.steps = steps;
        }
    }

    private final StateSpace space;
    private final Budget budget;
    private final @Nullable Consumer<SearchEvent> observer;
    private final Successors successors;
    private final Evaluator heuristic;
    private final boolean admissible;
    private final double weight;
    private final int estimate;

    StepIteration(SearchContext context, Evaluator heuristic, boolean admissible) {
        space = context.space();
        budget = context.budget();
        observer = context.observer();
        successors = new Successors(
                space, Objects.requireNonNullElse(context.options().namedOrder(), MoveOrder.MOVES));
        this.heuristic = heuristic;
        this.admissible = admissible;
        weight = context.options().weight();
        estimate = heuristic.estimate(space.start().tiles());
    }

    /** No other iteration can be traced, or try the moves in any order but Korf's. */
    static boolean isAskedFor(SearchContext context) {
        return context.observer() != null || context.options().namedOrder() != null;
    }

    @Override
    public int estimate() {
        return estimate;
    }

    @Override
    public boolean provesBounds() {
        return admissible;
    }

    @Override
    public long search(long bound, PathConsumer paths) {
        State state = space.start();
        long nextBound = Long.MAX_VALUE;
        try (NodeCounter counter = new NodeCounter(budget)) {
            Node node = new Node(null, Step.NONE, 0, estimate, successors.of(state, Step.NONE));
            while (node != null) {
                if (node.tried == node.steps.length) {
                    node = leave(node, state);
                    continue;
                }
                counter.check();
                if (node.tried == 0) {
                    counter.add(1, 0);
                    report(Kind.EXPAND, state, node.depth, node.g, node.h);
                }
                counter.add(0, 1);
                int step = node.steps[node.tried++];
                long g = node.g + state.cost(step);
                int h = heuristic.afterStep(state, node.h, step);
                long f = f(g, h);
                if (observer != null) {
                    state.play(step);
                    report(f > bound ? Kind.DISCARDED : Kind.NEW, state, node.depth + 1, g, h);
                    state.play(Step.back(step));
                }
                if (f > bound) {
                    nextBound = Math.min(nextBound, f);
                    continue;
                }
                state.play(step);
                boolean atGoal = h == 0 && state.isGoal();
                node = new Node(node, step, g, h, atGoal ? new int[0] : successors.of(state, step));
                if (atGoal && paths.take(pathTo(node))) {
                    break;
                }
            }
        }
        return nextBound;
    }

    private long f(long g, int h) {
        return g + (long) (weight * h);
    }

    private void report(Kind kind, State state, int depth, long g, int h) {
        if (observer != null) {
            observer.accept(new SearchEvent(kind, space.board(state.tiles()), depth, (int) g, h, (double) f(g, h)));
        }
    }

    private static @Nullable Node leave(Node node, State state) {
        if (node.parent != null) {
            state.play(Step.back(node.step));
        }
        return node.parent;
    }

    private static Moves pathTo(Node last) {
        Moves.Builder back = new Moves.Builder();
        for (Node node = last; node.parent != null; node = node.parent) {
            Step.appendTo(back, Step.back(node.step));
        }
        return back.build().inverse();
    }
}
