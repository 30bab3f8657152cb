package npuzzle.heuristic.evaluator;

import java.util.function.Function;
import npuzzle.board.Board;
import npuzzle.heuristic.Heuristic;

/** An admissible heuristic that the program puts together, as from tables. */
public record BuiltIn(String name, Function<Board, Evaluator> guides) implements Heuristic {
    @Override
    public boolean admissible() {
        return true;
    }

    @Override
    public Evaluator towards(Board goal) {
        return guides.apply(goal);
    }
}
