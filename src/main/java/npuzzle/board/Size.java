package npuzzle.board;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a board.
 *
 * @param width the number of columns, from 2 to 100
 * @param height the number of rows, from 2 to 100
 */
public record Size(int width, int height) {
    /** The longest side that a board may have. */
    public static final int MAX_SIDE = 100;

    /** Throws {@link IllegalArgumentException} if a side is out of range. */
    public Size {
        if (Math.min(width, height) < 2 || Math.max(width, height) > MAX_SIDE) {
            throw new IllegalArgumentException("sides run from 2 to " + MAX_SIDE + ", not " + width + "x" + height);
        }
    }

    /** Reads {@code WxH}, or one number for a square. Throws {@link IllegalArgumentException} on anything else. */
    public static Size parse(String text) {
        String[] sides = text.strip().toLowerCase(Locale.ROOT).split("x", 2);
        try {
            return new Size(Integer.parseInt(sides[0]), Integer.parseInt(sides[sides.length - 1]));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("'" + text + "' is no size: write columns by rows, such as 4x3", e);
        }
    }

    public int cells() {
        return width * height;
    }

    public int row(int cell) {
        return cell / width;
    }

    public int column(int cell) {
        return cell % width;
    }

    /** The cell that a move leads to, or -1 where it would leave the board. */
    public int neighbour(int cell, Move move) {
        int next = cell + move.rows * width + move.columns;
        int column = column(cell) + move.columns;
        return next >= 0 && next < cells() && column >= 0 && column < width ? next : -1;
    }

    /** The number of steps between two cells. */
    public int distance(int from, int to) {
        return Math.abs(row(from) - row(to)) + Math.abs(column(from) - column(to));
    }

    // A record's own equals and hashCode are linked on first use, which would slow every start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Size size && width == size.width && height == size.height;
    }

    @Override
    public int hashCode() {
        return width * (MAX_SIDE + 1) + height;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
