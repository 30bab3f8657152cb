package npuzzle.search.beam;

import java.util.stream.IntStream;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.search.Subpuzzle;

/**
 * A stretch of a path, as a puzzle on the rectangle that its blank visits.
 *
 * @param from the index of its first move
 * @param to the index after its last
 */
record Window(int from, int to, Puzzle puzzle) {
    /** The stretch that begins on a board and goes as far towards {@code limit} as a beam can follow. */
    static Window of(Board board, Moves path, int from, int limit) {
        Size size = board.size();
        Box box = new Box(
                size.column(board.blank()),
                size.row(board.blank()),
                size.column(board.blank()),
                size.row(board.blank()));
        int to = from;
        for (int blank = board.blank(); to < limit; to++) {
            blank = size.neighbour(blank, path.get(to));
            Box wider = box.including(size.column(blank), size.row(blank));
            if (!Beam.fits(wider.padded(size).size())) {
                break;
            }
            box = wider;
        }
        Box room = box.padded(size);
        Board end = path.slice(from, to).applyTo(board);
        return new Window(from, to, Subpuzzle.of(room.cells(size), room.size(), board::tileAt, end::tileAt, 0));
    }

    int length() {
        return to - from;
    }

    /** The first and last column and row of a rectangle. */
    private record Box(int left, int top, int right, int bottom) {
        Box including(int column, int row) {
            return new Box(Math.min(left, column), Math.min(top, row), Math.max(right, column), Math.max(bottom, row));
        }

        /** With a margin, in which a shorter path may run. */
        Box padded(Size board) {
            return including(Math.max(0, left - 1), Math.max(0, top - 1))
                    .including(Math.min(board.width() - 1, right + 1), Math.min(board.height() - 1, bottom + 1));
        }

        Size size() {
            return new Size(right - left + 1, bottom - top + 1);
        }

        int[] cells(Size board) {
            Size size = size();
            return IntStream.range(0, size.cells())
                    .map(cell -> (top + size.row(cell)) * board.width() + left + size.column(cell))
                    .toArray();
        }
    }
}
