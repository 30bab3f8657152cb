package npuzzle.search.rows;

import java.util.stream.IntStream;
import npuzzle.board.Size;

/**
 * Steers the blank round the cells that are locked. Of the shortest routes it takes the one that pushes the most tiles
 * towards their goals, which costs no move and spares many later ones.
 */
final class Router {
    /** How far a route may stray from the rectangle between its ends. */
    private static final int MARGIN = 2;

    private final WorkingBoard board;
    private final int[] row;
    private final int[] column;
    private final boolean[] locked;

    // One breadth-first search. A cell's entries count only if it bears that search's stamp.
    private final int[] stampOf;
    private final int[] steps;
    private final int[] gain;
    private final int[] lastMove;
    private final int[] queue;
    private int stamp;

    Router(WorkingBoard board, Size size) {
        this.board = board;
        int cells = size.cells();
        row = IntStream.range(0, cells).map(size::row).toArray();
        column = IntStream.range(0, cells).map(size::column).toArray();
        locked = new boolean[cells];
        stampOf = new int[cells];
        steps = new int[cells];
        gain = new int[cells];
        lastMove = new int[cells];
        queue = new int[cells];
    }

    void lock(int cell) {
        locked[cell] = true;
    }

    /** Moves a tile one cell nearer to a target, by way of whichever such cell the blank reaches first. */
    void push(int tile, int target) {
        int from = board.cellOf(tile);
        int vertical = row[target] < row[from] ? 0 : 1;
        int horizontal = column[target] < column[from] ? 2 : 3;
        int one = row[target] == row[from] ? -1 : board.grid.neighbour(from, vertical);
        int other = column[target] == column[from] ? -1 : board.grid.neighbour(from, horizontal);
        steer(from, one, other);
        board.play((board.blank() == one ? vertical : horizontal) ^ 1);
    }

    /** Brings the blank to the nearer of two cells beside a tile that must not move. -1 stands for no cell. */
    void steer(int spared, int one, int other) {
        int end = explore(spared, one, other);
        int count = steps[end];
        for (int i = count - 1, cell = end; i >= 0; i--) {
            queue[i] = lastMove[cell];
            cell = board.grid.neighbour(cell, lastMove[cell] ^ 1);
        }
        for (int i = 0; i < count; i++) {
            board.play(queue[i]);
        }
    }

    private int explore(int spared, int one, int other) {
        int blank = board.blank();
        stampOf[blank] = ++stamp;
        steps[blank] = 0;
        gain[blank] = 0;
        queue[0] = blank;
        for (int head = 0, tail = 1; head < tail; head++) {
            int cell = queue[head];
            if (cell == one || cell == other) {
                int rival = cell == one ? other : one;
                return rival >= 0 && stampOf[rival] == stamp && steps[rival] == steps[cell] && gain[rival] > gain[cell]
                        ? rival
                        : cell;
            }
            for (int move = 0; move < 4; move++) {
                int next = board.grid.neighbour(cell, move);
                if (next < 0
                        || next == spared
                        || locked[next]
                        || strays(row, next, blank, spared)
                        || strays(column, next, blank, spared)) {
                    continue;
                }
                int goalCell = board.tileAt(next);
                int gained = gain[cell] + worth(goalCell, next) - worth(goalCell, cell);
                boolean fresh = stampOf[next] != stamp;
                if (fresh) {
                    stampOf[next] = stamp;
                    queue[tail++] = next;
                }
                if (fresh || (steps[next] > steps[cell] && gained > gain[next])) {
                    steps[next] = steps[cell] + 1;
                    gain[next] = gained;
                    lastMove[next] = move;
                }
            }
        }
        throw new IllegalStateException("the blank is walled in");
    }

    private static boolean strays(int[] coordinate, int cell, int from, int to) {
        return coordinate[cell] < Math.min(coordinate[from], coordinate[to]) - MARGIN
                || coordinate[cell] > Math.max(coordinate[from], coordinate[to]) + MARGIN;
    }

    /** About the moves that fetching a tile takes: five a step along a line, six for two steps on a diagonal. */
    private int worth(int goalCell, int cell) {
        int rows = Math.abs(row[goalCell] - row[cell]);
        int columns = Math.abs(column[goalCell] - column[cell]);
        return 6 * Math.max(rows, columns) + 2 * Math.min(rows, columns);
    }
}
