package npuzzle.input.tiles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import npuzzle.board.Size;
import npuzzle.input.InputException;
import org.jspecify.annotations.Nullable;

/** Why some rows, as they are written, are no board. */
public record Fault(int line, String cause) {
    /** The size is the one that the board should have, if it is known. */
    public static Fault of(List<Row> written, @Nullable Size size, Judge judge) {
        List<Row> rows = judge.trimmed(Row.spelt(written));
        if (rows.size() == 1) {
            return ofLine(rows.get(0), size, judge);
        }
        List<Integer> widths = rows.stream().map(row -> row.cells().size()).toList();
        List<Integer> first = widths.subList(0, Math.min(widths.size(), Size.MAX_SIDE));
        int width = size != null && widths.contains(size.width())
                ? size.width()
                : Collections.max(first, Comparator.comparingInt(each -> Collections.frequency(first, each)));
        if (width == 1) {
            return ofLine(Row.of(rows.get(0).line(), cellsOf(written)), size, judge);
        }
        for (Row row : rows) {
            if (row.cells().size() != width) {
                return ofRow(row, width);
            }
        }
        Size shape = Judge.size(width, rows.size());
        if (shape == null) {
            return new Fault(
                    rows.get(0).line(),
                    "sides run from 2 to " + Size.MAX_SIDE + ", but this grid is " + width + " wide and "
                            + (rows.size() > Size.MAX_SIDE ? "over " + Size.MAX_SIDE : rows.size()) + " high");
        } else if (judge.grid(rows) != null) {
            return new Fault(
                    rows.get(0).line(), "these rows do not end where a board does; put an empty line after each");
        }
        Judge.Flaw flaw = judge.flaw(shape, cellsOf(rows));
        return new Fault(rows.get(flaw.cell() / width).line(), flaw.cause());
    }

    private static Fault ofRow(Row row, int width) {
        int cells = row.cells().size();
        return new Fault(
                row.line(),
                "this row has " + cells + (cells == 1 ? " cell" : " cells") + ", not " + width + ": "
                        + InputException.quote(row.toString())
                        + (cells < width ? "; write 0 for the blank, not '#'" : ""));
    }

    private static Fault ofLine(Row row, @Nullable Size size, Judge judge) {
        int cells = row.cells().size();
        // A line may be one board, or a start and its goal.
        for (int boards = 1; boards <= 2; boards++) {
            Size shape = cells % boards == 0 ? Judge.folded(cells / boards, size) : null;
            boolean likely = shape != null && (size == null ? boards == 1 || shape.width() > 2 : shape.equals(size));
            for (int from = 0; shape != null && likely && from < cells; from += shape.cells()) {
                List<String> board = row.cells().subList(from, from + shape.cells());
                if (judge.accept(shape, board) == null) {
                    return new Fault(row.line(), judge.flaw(shape, board).cause());
                }
            }
        }
        if (size != null) {
            Fault fault = ofRow(row, cells < size.width() + 2 && cells != size.width() ? size.width() : size.cells());
            return new Fault(row.line(), fault.cause + "; the board should be " + size);
        }
        return new Fault(row.line(), withoutShape(cells));
    }

    private static String withoutShape(int cells) {
        if (cells > Size.MAX_SIDE * Size.MAX_SIDE) {
            return "this line has more tiles than the largest board, whose sides are " + Size.MAX_SIDE;
        }
        Size square = Judge.folded(cells + 1, null);
        return cells + " tiles make no square board"
                + (square == null || cells < 4
                        ? ""
                        : "; a " + square + " one has " + (cells + 1) + " cells, with the blank")
                + "; for another shape, put a / between the rows or give --size";
    }

    private static List<String> cellsOf(List<Row> rows) {
        List<String> cells = new ArrayList<>();
        rows.forEach(row -> cells.addAll(row.cells()));
        return cells;
    }
}
