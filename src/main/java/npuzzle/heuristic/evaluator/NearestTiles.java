package npuzzle.heuristic.evaluator;

import java.util.Arrays;
import npuzzle.board.Size;
import npuzzle.board.space.StateSpace;

/**
 * Manhattan distance where tiles may be alike or the goal partial. Each cell that the goal names needs a tile of its own,
 * and that tile is no nearer than the nearest of its kind.
 */
final class NearestTiles implements Evaluator {
    private final int[] rows;
    private final int[] columns;

    /** For each kind of tile, the cells that want it. */
    private final int[][] goalCells;

    private final int[] nearest;

    NearestTiles(StateSpace space) {
        Size size = space.size();
        int[] goal = space.goal();
        rows = new int[goal.length];
        columns = new int[goal.length];
        nearest = new int[goal.length];
        goalCells = new int[goal.length][0];
        for (int cell = 0; cell < goal.length; cell++) {
            rows[cell] = size.row(cell);
            columns[cell] = size.column(cell);
            if (goal[cell] > 0) {
                int[] known = goalCells[goal[cell]];
                goalCells[goal[cell]] = Arrays.copyOf(known, known.length + 1);
                goalCells[goal[cell]][known.length] = cell;
            }
        }
    }

    @Override
    public int estimate(int[] tiles) {
        int sum = 0;
        for (int distance : distances(tiles, 1, 1)) {
            sum += distance;
        }
        return sum;
    }

    /** For each cell, how far its nearest tile is, when a row and a column count so much. The next call reuses the array. */
    int[] distances(int[] tiles, int perRow, int perColumn) {
        for (int[] cells : goalCells) {
            for (int cell : cells) {
                nearest[cell] = Integer.MAX_VALUE;
            }
        }
        for (int from = 0; from < tiles.length; from++) {
            for (int to : goalCells[tiles[from]]) {
                int distance =
                        perRow * Math.abs(rows[from] - rows[to]) + perColumn * Math.abs(columns[from] - columns[to]);
                nearest[to] = Math.min(nearest[to], distance);
            }
        }
        return nearest;
    }
}
