package npuzzle.input.tiles;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** Says whether cells are a board. The shape is judged here, and what the cells hold by each kind of tile. */
public interface Judge {
    /** What is wrong with some cells, and the index of the one that shows it. */
    record Flaw(int cell, String cause) {}

    /** The board that a rectangle of cells is, or null. */
    @Nullable
    Cells accept(Size size, List<String> cells);

    /** Why a rectangle of cells was not accepted. */
    Flaw flaw(Size size, List<String> cells);

    /** Whether a cell is surely the blank, so that an empty cell beside it is only a stray separator. */
    boolean isBlank(String cell);

    /** Whether a row is a square board of more than four tiles, but for a slip or two. */
    boolean mayBeWhole(Row row);

    /** The board that rows make as they stand, or null. */
    default @Nullable Cells grid(List<Row> written) {
        List<Row> rows = trimmed(Row.spelt(written));
        int width = rows.get(0).cells().size();
        List<String> cells = new ArrayList<>();
        for (Row row : rows) {
            if (row.cells().size() != width) {
                return null;
            }
            row.cells().forEach(cells::add);
        }
        Size size = size(width, rows.size());
        return size == null ? null : accept(size, cells);
    }

    /** The board that cells with no rows of their own make, or null. */
    default @Nullable Cells line(List<String> cells, @Nullable Size shape) {
        Size size = folded(cells.size(), shape);
        return size == null ? null : accept(size, cells);
    }

    /** Rows without the empty cells that a frame, a spacing column or a stray separator leaves. */
    default List<Row> trimmed(List<Row> rows) {
        boolean anyEmpty = false;
        for (Row row : rows) {
            anyEmpty |= row.width() < row.cells().size();
        }
        if (!anyEmpty) {
            return rows;
        } else if (rows.stream().anyMatch(row -> row.filled().stream().anyMatch(this::isBlank))) {
            return rows.stream().map(Row::withoutEmptyCells).toList();
        }
        int width = rows.get(0).cells().size();
        if (rows.stream().anyMatch(row -> row.cells().size() != width)) {
            return rows;
        }
        List<Integer> used = IntStream.range(0, width)
                .filter(column ->
                        rows.stream().anyMatch(row -> !row.cells().get(column).isEmpty()))
                .boxed()
                .toList();
        return rows.stream()
                .map(row ->
                        Row.of(row.line(), used.stream().map(row.cells()::get).toList()))
                .toList();
    }

    /** The given shape if it has that many cells, or else a square, or else null. */
    static @Nullable Size folded(int cells, @Nullable Size shape) {
        int side = (int) Math.sqrt(cells);
        return shape != null && shape.cells() == cells ? shape : side * side == cells ? size(side, side) : null;
    }

    /** Null if a side is out of range. */
    static @Nullable Size size(int width, int height) {
        return Math.min(width, height) < 2 || Math.max(width, height) > Size.MAX_SIDE ? null : new Size(width, height);
    }
}
