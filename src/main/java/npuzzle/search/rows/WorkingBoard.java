package npuzzle.search.rows;

import java.util.Arrays;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.search.Adjacency;

/** A board in play, with the path so far. Each tile is named by its goal cell, and so is the blank. */
final class WorkingBoard {
    final Adjacency grid;
    final int blankGoal;

    private final int[] tileAt;
    private final int[] cellOf;
    private byte[] path = new byte[64];
    private int length;

    WorkingBoard(Puzzle puzzle) {
        grid = new Adjacency(puzzle.size());
        blankGoal = puzzle.goal().blank();
        int[] goals = puzzle.goal().cells();
        tileAt = new int[goals.length];
        cellOf = new int[goals.length];
        for (int cell = 0; cell < goals.length; cell++) {
            tileAt[cell] = goals[puzzle.start().tileAt(cell)];
            cellOf[tileAt[cell]] = cell;
        }
    }

    int tileAt(int cell) {
        return tileAt[cell];
    }

    int cellOf(int tile) {
        return cellOf[tile];
    }

    int blank() {
        return cellOf[blankGoal];
    }

    /** Moves the blank. A move that undoes the last one cancels it. */
    void play(int move) {
        int blank = blank();
        int cell = grid.neighbour(blank, move);
        tileAt[blank] = tileAt[cell];
        cellOf[tileAt[cell]] = blank;
        tileAt[cell] = blankGoal;
        cellOf[blankGoal] = cell;
        if (length > 0 && path[length - 1] == (move ^ 1)) {
            length--;
        } else {
            path = length == path.length ? Arrays.copyOf(path, 2 * length) : path;
            path[length++] = (byte) move;
        }
    }

    Moves path() {
        Moves.Builder moves = new Moves.Builder();
        for (int i = 0; i < length; i++) {
            moves.add(Adjacency.move(path[i]));
        }
        return moves.build();
    }
}
