package npuzzle.automaton;

import java.util.List;
import npuzzle.board.Move;

/**
 * Numbers the moves in the order that IDA* tries them: up, left, right, down. That is the order of Korf's programs and
 * of most since, so the last iteration, whose length depends on it, can be compared with theirs.
 */
public final class MoveOrder {
    public static final List<Move> MOVES = List.of(Move.UP, Move.LEFT, Move.RIGHT, Move.DOWN);
    private static final int[] NUMBERS = {0, 3, 1, 2};

    private MoveOrder() {}

    public static Move move(int number) {
        return MOVES.get(number);
    }

    public static int number(Move move) {
        return NUMBERS[move.ordinal()];
    }
}
