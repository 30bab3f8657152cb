package npuzzle.input.tiles;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import npuzzle.board.Size;
import npuzzle.input.InputException;
import org.jspecify.annotations.Nullable;

/**
 * Why some rows, as they are written, are no board.
 *
 * @param unfinished whether the rows are too few for a square, for the known size, or for their highest tile
 */
public record Fault(int line, String cause, boolean unfinished) {
    /** A longer row is taken for a whole board, unless its tiles call for more. */
    private static final int WIDEST_TYPED_ROW = 7;

    /** The size is the one that the board should have, if that is known. */
    public static Fault of(List<Row> written, @Nullable Size size, Judge judge) {
        List<Row> rows = judge.trimmed(Row.spelt(written));
        List<Integer> widths = rows.stream()
                .limit(Size.MAX_SIDE)
                .map(row -> row.cells().size())
                .toList();
        int width = size != null && (widths.contains(size.width()) || widths.get(0) < size.width() + 2)
                ? size.width()
                : Collections.max(widths, Comparator.comparingInt(each -> Collections.frequency(widths, each)));
        if (width == 1 && rows.size() > 1) {
            return of(List.of(Row.of(rows.get(0).line(), cellsOf(written))), size, judge);
        }
        for (Row row : rows) {
            int cells = row.cells().size();
            if (cells != width) {
                String cause = "this row has " + cells + (cells == 1 ? " cell" : " cells") + ", not " + width + ": "
                        + InputException.quote(row.toString());
                return new Fault(row.line(), cause + (cells < width ? "; the blank needs a cell too" : ""), false);
            }
        }
        List<String> cells = cellsOf(rows);
        int highest = cells.stream().mapToInt(Tokens::number).max().orElse(0);
        boolean belowSquare = rows.size() < Math.max(2, width) && width <= WIDEST_TYPED_ROW;
        boolean belowHighest = highest > cells.size() && highest <= Math.max(2 * cells.size(), width * width);
        boolean unfinished =
                size != null ? width == size.width() && rows.size() < size.height() : belowSquare || belowHighest;
        Judge.Flaw flaw = rows.size() == 1 ? ofLine(cells, size, judge) : ofGrid(cells, width, judge);
        return new Fault(rows.get(flaw.cell() / Math.max(1, width)).line(), flaw.cause(), unfinished);
    }

    private static Judge.Flaw ofGrid(List<String> cells, int width, Judge judge) {
        Size size = Judge.size(width, cells.size() / Math.max(1, width));
        if (size == null) {
            return new Judge.Flaw(0, "sides run from 2 to " + Size.MAX_SIDE + ", and this grid is wider or higher");
        }
        return judge.accept(size, cells) == null
                ? judge.flaw(size, cells)
                : new Judge.Flaw(0, "it is not clear where this board ends; put an empty line after it");
    }

    private static Judge.Flaw ofLine(List<String> cells, @Nullable Size shape, Judge judge) {
        int count = cells.size();
        Size size = Judge.folded(count, shape);
        // A long line may be a start and its goal.
        size = size == null
                        && count % 2 == 0
                        && count > 8
                        && cells.stream().distinct().count() <= count / 2 + 2
                ? Judge.folded(count / 2, shape)
                : size;
        for (int from = 0; size != null && from < count; from += size.cells()) {
            if (judge.accept(size, cells.subList(from, from + size.cells())) == null) {
                return judge.flaw(size, cells.subList(from, from + size.cells()));
            }
        }
        Size square = Judge.folded(count + 1, null);
        return new Judge.Flaw(
                0,
                (count > Row.MAX_CELLS ? "so many" : count) + " tiles make no " + (shape == null ? "square" : shape)
                        + " board"
                        + (square == null ? "" : "; a " + square + " one has " + (count + 1) + " cells, with the blank")
                        + (Judge.folded(count - 1, null) == null
                                ? ""
                                : "; put ':' after a board's number, and '#' before its length")
                        + "; for another shape, put a / between the rows or give --size");
    }

    private static List<String> cellsOf(List<Row> rows) {
        return rows.stream().flatMap(row -> row.cells().stream()).toList();
    }
}
