package npuzzle.heuristic.guide;

import java.util.function.Function;
import npuzzle.board.Board;
import npuzzle.heuristic.Heuristic;

/** One of the program's own heuristics, all of which are admissible. */
public record BuiltIn(String name, Function<Board, Guide> guides) implements Heuristic {
    @Override
    public boolean admissible() {
        return true;
    }

    @Override
    public Guide towards(Board goal) {
        return guides.apply(goal);
    }
}
