package npuzzle.search.beam;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.search.Subpuzzle;
import npuzzle.search.rows.Rows;

/**
 * A path with a piece missing. Its head leads from the start to one board, and its tail from another to the goal. What
 * is left to do is the puzzle between those two, in which a tile's goal cell is its cell on the second.
 */
final class Gap {
    final Size size;

    /** The blank's cells from the start to the gap. */
    private final Trail head;

    /** The blank's cells from the goal back to the gap. */
    private final Trail tail;

    /** By cell: the goal cell of the tile that lies there. */
    private final int[] goals;

    /** By goal cell: the cell where its tile lies. */
    private final int[] cells;

    /** A walk of the blank, in which a step back cancels the step before it. */
    private static final class Trail {
        private char[] cells = new char[64];
        private int length;

        Trail(int first) {
            cells[0] = (char) first;
        }

        int end() {
            return cells[length];
        }

        void go(int cell) {
            if (length > 0 && cells[length - 1] == cell) {
                length--;
            } else {
                cells = ++length == cells.length ? Arrays.copyOf(cells, 2 * length) : cells;
                cells[length] = (char) cell;
            }
        }
    }

    Gap(Puzzle puzzle) {
        size = puzzle.size();
        head = new Trail(puzzle.start().blank());
        tail = new Trail(puzzle.goal().blank());
        int[] goalCells = puzzle.goal().cells();
        goals = new int[size.cells()];
        cells = new int[size.cells()];
        for (int cell = 0; cell < goals.length; cell++) {
            put(goalCells[puzzle.start().tileAt(cell)], cell);
        }
    }

    int blank() {
        return head.end();
    }

    int blankGoal() {
        return tail.end();
    }

    int goalOfTileAt(int cell) {
        return goals[cell];
    }

    boolean wrong(int cell) {
        return goals[cell] != cell;
    }

    boolean done() {
        return IntStream.range(0, goals.length).noneMatch(this::wrong);
    }

    /** The cells round which some tiles must pass to get to the goal, from one of them on. */
    List<Integer> cycle(int first) {
        List<Integer> cycle = new ArrayList<>(List.of(first));
        for (int cell = goals[first]; cell != first; cell = goals[cell]) {
            cycle.add(cell);
        }
        return cycle;
    }

    /** Adds moves to the head. */
    void play(Moves moves) {
        for (int i = 0; i < moves.length(); i++) {
            play(size.neighbour(blank(), moves.get(i)));
        }
    }

    private void play(int next) {
        int blankGoal = blankGoal();
        put(goals[next], blank());
        put(blankGoal, next);
        head.go(next);
    }

    /**
     * Moves the gap to a neighbouring cell, with the blank in its goal cell: the head makes the move and the tail
     * undoes it. That leaves as many tiles wrong as before. It costs two moves, or none where it follows the path.
     */
    void shift(int next) {
        int blankGoal = blankGoal();
        play(next);
        put(blankGoal, cells[next]);
        put(next, next);
        tail.go(next);
    }

    private void put(int goalCell, int cell) {
        goals[cell] = goalCell;
        cells[goalCell] = cell;
    }

    /**
     * Shifts the gap along the path, either way, to where it is nearest to something. It stops at the first cell that
     * is beside it.
     */
    void slideTowards(int[] distances) {
        int back = nearest(head, distances);
        int forth = nearest(tail, distances);
        boolean backwards = distances[head.cells[back]] <= distances[tail.cells[forth]];
        Trail along = backwards ? head : tail;
        while (along.length > (backwards ? back : forth)) {
            shift(along.cells[along.length - 1]);
        }
    }

    private static int nearest(Trail trail, int[] distances) {
        int best = trail.length;
        for (int at = best - 1; at >= 0 && distances[trail.cells[best]] > 1; at--) {
            best = distances[trail.cells[at]] < distances[trail.cells[best]] ? at : best;
        }
        return best;
    }

    /** The whole path. Any tiles that are still wrong are solved row by row, which is the quickest way. */
    Moves close() {
        int[] all = IntStream.range(0, goals.length).toArray();
        play(Rows.solve(Subpuzzle.of(all, size, cell -> goals[cell], cell -> cell, blankGoal()), () -> {}));
        while (tail.length > 0) {
            shift(tail.cells[tail.length - 1]);
        }
        Moves.Builder moves = new Moves.Builder();
        for (int at = 0; at < head.length; at++) {
            int step = head.cells[at + 1] - head.cells[at];
            moves.add(step == 1 ? Move.RIGHT : step == -1 ? Move.LEFT : step > 0 ? Move.DOWN : Move.UP);
        }
        return moves.build();
    }

    /** The blank's way between two cells, which is diagonal where it can be. */
    static Moves straight(Size size, int from, int to) {
        Moves.Builder moves = new Moves.Builder();
        for (int cell = from; cell != to; ) {
            int down = size.row(to) - size.row(cell);
            int across = size.column(to) - size.column(cell);
            Move vertical = down < 0 ? Move.UP : Move.DOWN;
            Move horizontal = across < 0 ? Move.LEFT : Move.RIGHT;
            Move move = Math.abs(down) > Math.abs(across) ? vertical : horizontal;
            moves.add(move);
            cell = size.neighbour(cell, move);
        }
        return moves.build();
    }
}
