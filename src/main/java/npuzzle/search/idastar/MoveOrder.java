package npuzzle.search.idastar;

import java.util.List;
import npuzzle.board.Move;
import npuzzle.board.Size;
import npuzzle.search.Grid;

/**
 * Numbers the moves in the order that IDA* tries them: up, left, right, down. That is the order of Korf's programs and
 * of most since, so the last iteration, whose length depends on it, can be compared with theirs.
 */
final class MoveOrder {
    private static final List<Move> MOVES = List.of(Move.UP, Move.LEFT, Move.RIGHT, Move.DOWN);
    private static final int[] NUMBERS = {0, 3, 1, 2};

    private MoveOrder() {}

    static Move move(int number) {
        return MOVES.get(number);
    }

    static int number(Move move) {
        return NUMBERS[move.ordinal()];
    }

    static Grid grid(Size size) {
        return new Grid(size, MOVES);
    }
}
