package npuzzle.search.beam;

import java.util.Arrays;
import java.util.List;
import npuzzle.board.Size;

/** A rectangle on a board, by its first and last column and row. */
record Box(Size board, int left, int top, int right, int bottom) {
    static Box at(Size board, int cell) {
        return new Box(board, board.column(cell), board.row(cell), board.column(cell), board.row(cell));
    }

    Box including(int cell) {
        int column = board.column(cell);
        int row = board.row(cell);
        return new Box(
                board, Math.min(left, column), Math.min(top, row), Math.max(right, column), Math.max(bottom, row));
    }

    Box including(List<Integer> cells) {
        Box box = this;
        for (int cell : cells) {
            box = box.including(cell);
        }
        return box;
    }

    /** With a margin of one cell, where the board has room. */
    Box padded() {
        return new Box(
                board,
                Math.max(0, left - 1),
                Math.max(0, top - 1),
                Math.min(board.width() - 1, right + 1),
                Math.min(board.height() - 1, bottom + 1));
    }

    int area() {
        return (right - left + 1) * (bottom - top + 1);
    }

    /** Of a padded box, which is never as thin as one cell. */
    Size size() {
        return new Size(right - left + 1, bottom - top + 1);
    }

    /** The board's cells that lie in it, along its rows. */
    int[] cells() {
        int width = right - left + 1;
        int[] cells = new int[area()];
        Arrays.setAll(cells, i -> (top + i / width) * board.width() + left + i % width);
        return cells;
    }
}
