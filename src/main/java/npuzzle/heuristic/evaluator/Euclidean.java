package npuzzle.heuristic.evaluator;

import npuzzle.board.Board;
import npuzzle.board.Size;

/** The sum of the straight lines from the tiles to their goal cells, rounded up because moves are whole. */
public final class Euclidean implements Evaluator {
    private final Size size;
    private final int[] goals;

    public Euclidean(Board goal) {
        size = goal.size();
        goals = goal.cells();
    }

    /** Square roots add up to a whole number only if each is whole, and then the sum of doubles is exact. */
    @Override
    public int estimate(int[] tiles) {
        double sum = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] != 0) {
                int rows = size.row(cell) - size.row(goals[tiles[cell]]);
                int columns = size.column(cell) - size.column(goals[tiles[cell]]);
                sum += Math.sqrt(rows * rows + columns * columns);
            }
        }
        return (int) Math.ceil(sum);
    }
}
