package npuzzle.input.tiles;

import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** Says whether cells are a board. The shape is judged here, and what the cells hold by each kind of tile. */
public interface Judge {
    /** The board that a rectangle of cells is, or null. */
    @Nullable
    Cells accept(Size size, List<String> cells);

    /** Why a rectangle of cells was not accepted. */
    Flaw flaw(Size size, List<String> cells);

    /** Whether a cell is surely the blank, so that an empty cell beside it is only a stray separator. */
    boolean isBlank(String cell);

    /** What is wrong with some cells, and the index of the one that shows it. */
    record Flaw(int cell, String cause) {}

    /** The board that rows make as they stand, or null. */
    default @Nullable Cells grid(List<Row> written) {
        List<Row> rows = trimmed(written);
        int width = rows.get(0).cells().size();
        List<String> cells = new ArrayList<>();
        for (Row row : rows) {
            if (row.cells().size() != width) {
                return null;
            }
            cells.addAll(row.cells());
        }
        Size size = size(width, rows.size());
        return size == null ? null : accept(size, cells);
    }

    /** The board that one row holds, or null. It has the given shape if that fits, and is square otherwise. */
    default @Nullable Cells line(Row row, @Nullable Size shape) {
        Size size = folded(row.width(), shape);
        Cells board = size == null ? null : accept(size, row.filled());
        if (board != null || row.width() == row.cells().size()) {
            return board;
        }
        size = folded(row.cells().size(), shape);
        return size == null ? null : accept(size, row.cells());
    }

    /** Rows without the empty cells that a frame or a stray separator leaves. */
    default List<Row> trimmed(List<Row> rows) {
        int left = Integer.MAX_VALUE;
        int right = Integer.MAX_VALUE;
        boolean blank = false;
        for (Row row : rows) {
            List<String> cells = row.cells();
            if (row.width() > 0) {
                left = Math.min(left, cells.indexOf(row.first()));
                right = Math.min(
                        right, cells.size() - 1 - cells.lastIndexOf(row.filled().get(row.width() - 1)));
            }
            for (String cell : row.filled()) {
                blank |= isBlank(cell);
            }
        }
        List<Row> trimmed = new ArrayList<>();
        for (Row row : rows) {
            trimmed.add(
                    blank || row.width() == 0
                            ? row.withoutEmptyCells()
                            : row.slice(left, row.cells().size() - right));
        }
        return trimmed;
    }

    /** The shape of a board that is written as one row, or null if there is none. */
    static @Nullable Size folded(int cells, @Nullable Size shape) {
        int side = (int) Math.sqrt(cells);
        return shape != null && shape.cells() == cells ? shape : side * side == cells ? size(side, side) : null;
    }

    /** Null if a side is out of range. */
    static @Nullable Size size(int width, int height) {
        return Math.min(width, height) < 2 || Math.max(width, height) > Size.MAX_SIDE ? null : new Size(width, height);
    }
}
