package npuzzle.notation;

import npuzzle.board.Move;
import npuzzle.board.Notation;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** The blank's move along a row or a column, past one or more tiles. */
public record Push(Move move, int tiles) {
    /** The push that takes the blank from one cell to another, or null if there is none. */
    public static @Nullable Push between(Size size, int from, int to) {
        int down = size.row(to) - size.row(from);
        int right = size.column(to) - size.column(from);
        if ((down == 0) == (right == 0)) {
            return null;
        }
        Move move = down < 0 ? Move.UP : down > 0 ? Move.DOWN : right < 0 ? Move.LEFT : Move.RIGHT;
        return new Push(move, Math.abs(down + right));
    }

    /** A letter, with a count if several tiles move. */
    public String text(Notation notation) {
        return notation.of(move).letter() + (tiles == 1 ? "" : Integer.toString(tiles));
    }
}
