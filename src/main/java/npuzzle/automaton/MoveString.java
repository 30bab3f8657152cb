package npuzzle.automaton;

import npuzzle.board.Moves;

/**
 * Up to 31 moves in a long: a leading 1, and then two bits for each move. So the moves numbered 2 and 1 are {@code
 * 0b1_10_01}, and no moves at all are 1.
 */
public final class MoveString {
    public static final long EMPTY = 1;
    public static final int MAX_LENGTH = 31;

    private MoveString() {}

    public static long plus(long string, int move) {
        return string << 2 | move;
    }

    public static int length(long string) {
        return (Long.SIZE - 1 - Long.numberOfLeadingZeros(string)) / 2;
    }

    public static int move(long string, int index) {
        return (int) (string >>> (2 * (length(string) - 1 - index))) & 3;
    }

    public static Moves moves(long string) {
        return appendTo(new Moves.Builder(), string).build();
    }

    public static Moves.Builder appendTo(Moves.Builder moves, long string) {
        for (int index = 0; index < length(string); index++) {
            moves.add(MoveOrder.move(move(string, index)));
        }
        return moves;
    }
}
