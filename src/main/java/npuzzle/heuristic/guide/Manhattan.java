package npuzzle.heuristic.guide;

import npuzzle.board.Board;
import npuzzle.board.Size;

/** The sum of the tiles' distances from their goal cells. */
public final class Manhattan implements Guide {
    final int[] row;
    final int[] column;
    final int[] goalRow;
    final int[] goalColumn;

    public Manhattan(Board goal) {
        Size size = goal.size();
        row = new int[size.cells()];
        column = new int[size.cells()];
        goalRow = new int[size.cells()];
        goalColumn = new int[size.cells()];
        for (int cell = 0; cell < size.cells(); cell++) {
            row[cell] = size.row(cell);
            column[cell] = size.column(cell);
            goalRow[goal.tileAt(cell)] = row[cell];
            goalColumn[goal.tileAt(cell)] = column[cell];
        }
    }

    /** How far a tile in a cell is from its goal. */
    public int distance(int tile, int cell) {
        return Math.abs(row[cell] - goalRow[tile]) + Math.abs(column[cell] - goalColumn[tile]);
    }

    @Override
    public int estimate(int[] tiles) {
        int sum = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] != 0) {
                sum += distance(tiles[cell], cell);
            }
        }
        return sum;
    }

    @Override
    public int afterSlide(int[] tiles, int before, int from, int to) {
        return before + distance(tiles[to], to) - distance(tiles[to], from);
    }
}
