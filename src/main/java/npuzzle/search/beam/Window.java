package npuzzle.search.beam;

import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.search.Subpuzzle;

/**
 * A stretch of a path, as a puzzle on the rectangle that its blank visits, with a margin in which a shorter path may
 * run.
 *
 * @param from the index of its first move
 * @param to the index after its last
 * @param tiles by the puzzle's tiles, their numbers on the whole board
 */
@SuppressWarnings("ArrayRecordComponent")
record Window(int from, int to, Puzzle puzzle, int[] tiles) {
    /** The board is the one on which the stretch begins. */
    static Window of(Board board, Moves path, int from, int to) {
        Box box = Box.at(board.size(), board.blank());
        for (int at = from, blank = board.blank(); at < to; at++) {
            blank = board.size().neighbour(blank, path.get(at));
            box = box.including(blank);
        }
        Box room = box.padded();
        Board end = path.slice(from, to).applyTo(board);
        int[] cells = room.cells();
        Puzzle puzzle = Subpuzzle.of(cells, room.size(), board::tileAt, end::tileAt, 0);
        int[] tiles = new int[cells.length];
        for (int i = 0; i < cells.length; i++) {
            tiles[puzzle.start().tileAt(i)] = board.tileAt(cells[i]);
        }
        return new Window(from, to, puzzle, tiles);
    }

    int length() {
        return to - from;
    }
}
