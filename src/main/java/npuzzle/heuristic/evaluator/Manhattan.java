package npuzzle.heuristic.evaluator;

import npuzzle.board.Board;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** The sum of the tiles' distances from their goal cells. */
public final class Manhattan implements Evaluator {
    private static final int MAX_CELLS_TABLED = 32;

    final int[] row;
    final int[] column;
    final int[] goalRow;
    final int[] goalColumn;

    /** On a small board, each distance by tile and cell. */
    private final byte @Nullable [] table;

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
        table = size.cells() <= MAX_CELLS_TABLED ? new byte[size.cells() * MAX_CELLS_TABLED] : null;
        for (int tile = 0; table != null && tile < size.cells(); tile++) {
            for (int cell = 0; cell < size.cells(); cell++) {
                table[tile * MAX_CELLS_TABLED + cell] = (byte) distance(tile, cell);
            }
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
        int tile = tiles[from];
        return before
                + (table != null
                        ? table[tile * MAX_CELLS_TABLED + to] - table[tile * MAX_CELLS_TABLED + from]
                        : distance(tile, to) - distance(tile, from));
    }
}
