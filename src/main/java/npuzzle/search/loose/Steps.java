package npuzzle.search.loose;

import java.util.Arrays;
import npuzzle.board.Size;

/**
 * The Manhattan distance of a loose puzzle, for one thread. Each cell that the goal names needs a tile of its own, which is
 * no nearer than the nearest of that kind.
 */
final class Steps {
    private final int[] rows;
    private final int[] columns;

    /** For each kind of tile, the cells that ask for it. */
    private final int[][] homes;

    private final int[] nearest;

    Steps(Kinds kinds) {
        Size size = kinds.size;
        rows = new int[size.cells()];
        columns = new int[size.cells()];
        nearest = new int[size.cells()];
        homes = new int[kinds.homes.length][];
        int[] left = kinds.homes.clone();
        left[0] = 0;
        Arrays.setAll(homes, kind -> new int[left[kind]]);
        for (int cell = 0; cell < size.cells(); cell++) {
            rows[cell] = size.row(cell);
            columns[cell] = size.column(cell);
            int kind = kinds.goal[cell];
            if (kind > 0) {
                homes[kind][--left[kind]] = cell;
            }
        }
    }

    int of(int[] board) {
        int far = 2 * Size.MAX_SIDE;
        Arrays.fill(nearest, far);
        for (int cell = 0; cell < board.length; cell++) {
            for (int home : homes[board[cell]]) {
                int steps = Math.abs(rows[cell] - rows[home]) + Math.abs(columns[cell] - columns[home]);
                nearest[home] = Math.min(nearest[home], steps);
            }
        }
        int sum = 0;
        for (int steps : nearest) {
            sum += steps == far ? 0 : steps;
        }
        return sum;
    }
}
