package npuzzle.output;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import npuzzle.board.Board;
import npuzzle.notation.Notation;
import npuzzle.solver.Result;
import npuzzle.solver.SearchEvent;

/** Iterative deepening for people: each iteration's boards in the order of their visits, indented by their depth. */
final class DeepeningTrace implements Trace {
    private final Notation notation;
    private final Consumer<String> out;
    private final List<Board> path = new ArrayList<>();
    private int limit;

    DeepeningTrace(Notation notation, Consumer<String> out) {
        this.notation = notation;
        this.out = out;
    }

    @Override
    public void accept(SearchEvent event) {
        int depth = event.g();
        if (depth == 0) {
            out.accept((limit == 0 ? "" : "\n") + "depth limit " + ++limit + "\n  " + event.board() + "\n");
        } else if (event.kind() == SearchEvent.Kind.NEW) {
            out.accept("  ".repeat(depth) + Words.letter(path.get(depth - 1), event.board(), notation) + " "
                    + event.board() + "\n");
        }
        path.subList(depth, path.size()).clear();
        path.add(event.board());
    }

    @Override
    public void finish(Result result) {
        if (limit > 0) {
            out.accept(result instanceof Result.Solved ? "\nThe last board is the goal.\n\n" : "\n");
        }
    }
}
