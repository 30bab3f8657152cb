package npuzzle.search.rows;

import java.util.Arrays;
import npuzzle.board.Size;

/** The rectangle of a board that is not finished yet. */
record Frame(Size board, int left, int top, int width, int height) {
    /** A side of a frame, and the cells behind it. */
    record Line(int first, int along, int inward, int length, Frame rest) {
        int cell(int place, int depth) {
            return first + place * along + depth * inward;
        }
    }

    /** The board's cells that lie in the frame, along its rows. */
    int[] cells() {
        int[] cells = new int[width * height];
        Arrays.setAll(cells, i -> cell(i / width, i % width));
        return cells;
    }

    /** One of the two shorter sides: the one that is further from a cell which must stay in the frame. */
    Line lineAwayFrom(int kept) {
        int down = board.width();
        if (height >= width) {
            return 2 * (board.row(kept) - top) >= height - 1
                    ? new Line(cell(0, 0), 1, down, width, new Frame(board, left, top + 1, width, height - 1))
                    : new Line(cell(height - 1, 0), 1, -down, width, new Frame(board, left, top, width, height - 1));
        }
        return 2 * (board.column(kept) - left) >= width - 1
                ? new Line(cell(0, 0), down, 1, height, new Frame(board, left + 1, top, width - 1, height))
                : new Line(cell(0, width - 1), down, -1, height, new Frame(board, left, top, width - 1, height));
    }

    private int cell(int row, int column) {
        return (top + row) * board.width() + left + column;
    }
}
