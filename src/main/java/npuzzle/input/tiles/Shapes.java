package npuzzle.input.tiles;

import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Size;
import npuzzle.input.InputException;
import org.jspecify.annotations.Nullable;

/** Gives rows their shape. */
public final class Shapes {
    private static final String SIDES = "sides run from 2 to " + Size.MAX_SIDE;

    private Shapes() {}

    /** Null if no board has such sides. */
    public static @Nullable Size size(int width, int height) {
        return Math.min(width, height) >= 2 && Math.max(width, height) <= Size.MAX_SIDE
                ? new Size(width, height)
                : null;
    }

    /** The size that a name such as {@code 8x2} gives, columns by rows. */
    public static @Nullable Size named(String name) {
        int x = Chars.indexOfAny(name, "xX×", 0);
        return x == name.length()
                ? null
                : size(
                        Chars.number(name.substring(0, x).strip()),
                        Chars.number(name.substring(x + 1).strip()));
    }

    /** The size of a board with so many cells on one line, or null if they do not tell. */
    public static @Nullable Size ofLine(int cells, @Nullable Size hint) {
        int side = (int) Math.sqrt(cells);
        return hint != null && hint.cells() == cells ? hint : side * side == cells ? size(side, side) : null;
    }

    /** The rows as cells of some size, which the alphabet has still to check, or the fault in their shape. */
    static Reading arrange(List<Row> rows, @Nullable Size hint) {
        Row first = rows.get(0);
        if (rows.size() == 1) {
            Size size = ofLine(first.size(), hint);
            return size != null
                    ? Cells.ofLabels(size, first.cells())
                    : new Reading.Fault(first.line(), () -> faultOfLine(first.size(), hint));
        }
        int width = usualWidth(rows);
        List<String> cells = new ArrayList<>();
        for (Row row : rows) {
            if (row.size() != width) {
                return new Reading.Fault(row.line(), () -> faultOfRow(row, width, rows));
            }
            cells.addAll(row.cells());
        }
        Size size = size(width, rows.size());
        return size != null
                ? Cells.ofLabels(size, cells)
                : new Reading.Fault(
                        first.line(),
                        () -> SIDES + ", but this grid is " + width + " wide and "
                                + (rows.size() > Size.MAX_SIDE ? "over " + Size.MAX_SIDE : rows.size()) + " high");
    }

    /** The length of the first row that agrees with the row above it or with the top row, or else of the longest. */
    private static int usualWidth(List<Row> rows) {
        int longest = rows.get(0).size();
        for (int i = 1; i < rows.size(); i++) {
            int size = rows.get(i).size();
            if (size == rows.get(i - 1).size() || size == rows.get(0).size()) {
                return size;
            }
            longest = Math.max(longest, size);
        }
        return longest;
    }

    private static String faultOfLine(int count, @Nullable Size hint) {
        if (count > Size.MAX_SIDE * Size.MAX_SIDE) {
            return "there are too many tiles on one line: " + SIDES;
        }
        Size oneMore = ofLine(count + 1, hint);
        return count
                + (count == 1 ? " tile on one line is " : " tiles on one line are ")
                + (oneMore != null
                        ? oneShortOf(oneMore)
                        : hint != null
                                ? "no " + hint + " board, the shape from --size or the input"
                                : "no square board");
    }

    private static String faultOfRow(Row row, int width, List<Row> rows) {
        boolean oneShort = width == rows.size()
                && size(width, width) != null
                && Row.joined(rows).size() + 1 == width * width;
        return "the row " + InputException.quote(row.toString()) + " has " + row.size()
                + (row.size() == 1 ? " cell" : " cells") + " where others have " + width
                + (oneShort ? ", which is " + oneShortOf(new Size(width, width)) : "");
    }

    private static String oneShortOf(Size size) {
        return "one short of a " + size + " board, with its blank";
    }
}
