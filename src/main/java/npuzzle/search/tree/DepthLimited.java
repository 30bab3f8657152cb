package npuzzle.search.tree;

import java.util.function.Consumer;
import npuzzle.board.Moves;
import npuzzle.board.space.State;
import npuzzle.board.space.StateSpace;
import npuzzle.board.space.Step;
import npuzzle.board.space.Successors;
import npuzzle.feedback.SearchEvent;
import npuzzle.search.NodeCounter;
import npuzzle.search.SearchContext;
import org.jspecify.annotations.Nullable;

/** One recursive search of the tree of paths, down to a limit. */
final class DepthLimited {
    private final StateSpace space;
    private final @Nullable Consumer<SearchEvent> observer;
    private final Successors successors;
    private final State state;
    private final NodeCounter counter;
    private final int limit;

    /** The moves that undo the path, which are collected as the recursion returns. */
    private final Moves.Builder back = new Moves.Builder();

    DepthLimited(SearchContext context, int limit) {
        space = context.space();
        observer = context.observer();
        successors = new Successors(space, context.options().order());
        state = space.start();
        counter = new NodeCounter(context.budget());
        this.limit = limit;
    }

    @Nullable
    Moves search() {
        try (counter) {
            return visit(Step.NONE, 0) ? back.build().inverse() : null;
        }
    }

    private boolean visit(int lastStep, int depth) {
        if (state.isGoal()) {
            return true;
        }
        if (depth == limit) {
            return false;
        }
        counter.check();
        counter.add(1, 0);
        report(SearchEvent.Kind.EXPAND, depth);
        for (int step : successors.of(state, lastStep)) {
            counter.add(0, 1);
            state.play(step);
            report(SearchEvent.Kind.NEW, depth + 1);
            if (visit(step, depth + 1)) {
                Step.appendTo(back, Step.back(step));
                return true;
            }
            state.play(Step.back(step));
        }
        return false;
    }

    private void report(SearchEvent.Kind kind, int depth) {
        if (observer != null) {
            observer.accept(new SearchEvent(kind, space.board(state.tiles()), depth, depth, 0, depth));
        }
    }
}
