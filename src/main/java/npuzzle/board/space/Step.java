package npuzzle.board.space;

import npuzzle.board.Move;
import npuzzle.board.Moves;

/**
 * One edge of a state space, as an int: a slide or, in the multi-tile metric, a push. The lowest two bits are the
 * ordinal of the blank's {@link Move}, and the bits above count the tiles after the first. So 2 is L, and 0b10_10 is
 * L3.
 */
public final class Step {
    /** Stands for the step that led to the start. */
    public static final int NONE = -1;

    private static final Move[] MOVES = Move.values();

    private Step() {}

    public static int of(Move move, int tiles) {
        return (tiles - 1) << 2 | move.ordinal();
    }

    /** The ordinal of its move. */
    public static int direction(int step) {
        return step & 3;
    }

    public static int tiles(int step) {
        return (step >>> 2) + 1;
    }

    /** The step that undoes it. */
    public static int back(int step) {
        return step ^ 1;
    }

    /** Adds one move for each of its tiles. */
    public static void appendTo(Moves.Builder path, int step) {
        for (int tile = 0; tile < tiles(step); tile++) {
            path.add(MOVES[direction(step)]);
        }
    }
}
