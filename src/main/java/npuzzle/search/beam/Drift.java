package npuzzle.search.beam;

import java.util.Arrays;

/**
 * A potential for the blank, which keeps a beam from being trapped on a large board.
 *
 * <p>Most tiles near a wall belong further in, so every move towards the wall looks like a gain. But the blank must
 * come back, and then pays as much again. Only gains that add up round a loop are real. The potential cancels the
 * others: it solves Poisson's equation, whose sources are each cell's net gains. Between two solutions, it rises
 * wherever the blank has been.
 */
final class Drift {
    /** Up to this mean distance of the wrong tiles, the evaluation's own weights keep the blank free. */
    private static final int NEAR = 8;

    /** Cancelling a little too much drives the blank to where the disorder is. Thin boards need that. */
    private static final double STRENGTH = 1.15;

    /** What a visit adds to a cell's potential, in mean slopes. */
    private static final double WEAR = 2;

    /** The equation is solved again after one move for so many cells. */
    private static final int CELLS_PER_MOVE = 5;

    private final PaddedBoard board;
    private final LearnedEvaluation evaluation;
    private final int[] potential;
    private final double[][] rowWaves;
    private final double[][] columnWaves;
    private final int movesPerSolution;
    private int moves;
    private int wear;

    Drift(PaddedBoard board, LearnedEvaluation evaluation, int[] potential) {
        this.board = board;
        this.evaluation = evaluation;
        this.potential = potential;
        rowWaves = waves(board.size.height());
        columnWaves = waves(board.size.width());
        movesPerSolution = Math.max(1, board.size.cells() / CELLS_PER_MOVE);
    }

    static boolean matters(PaddedBoard board) {
        int excess = 0;
        for (int cell : board.cells) {
            int tile = board.tiles[cell];
            if (tile != cell && tile != board.noTile) {
                excess += Math.abs(board.row[tile] - board.row[cell])
                        + Math.abs(board.column[tile] - board.column[cell])
                        - NEAR;
            }
        }
        return excess > 0;
    }

    /** Takes note of the board as it stands, once for each move of the beam. */
    void follow() {
        if (moves++ % movesPerSolution == 0) {
            solve(sources());
        }
        potential[board.blank()] += wear;
    }

    private double[][] sources() {
        double[][] sources = new double[board.size.height()][board.size.width()];
        double total = 0;
        for (int cell : board.cells) {
            for (int move = 1; move < 4; move += 2) {
                int next = cell + board.step(move);
                if (board.tiles[cell] != board.noTile && board.tiles[next] != board.noTile) {
                    double slope = (evaluation.distanceChange(board.tiles[next], next, cell)
                                    - evaluation.distanceChange(board.tiles[cell], cell, next))
                            / 2.0;
                    sources[board.row[cell]][board.column[cell]] += slope;
                    sources[board.row[next]][board.column[next]] -= slope;
                    total += Math.abs(slope);
                }
            }
        }
        wear = (int) (WEAR * total / (2 * board.cells.length));
        return sources;
    }

    /** The equation falls apart into one division for each cosine wave. */
    private void solve(double[][] sources) {
        double[][] amplitudes = product(product(rowWaves, sources), transposed(columnWaves));
        double[] columnBends = new double[columnWaves.length];
        Arrays.setAll(columnBends, wave -> bend(wave, columnWaves.length));
        for (int i = 0; i < rowWaves.length; i++) {
            double rowBend = bend(i, rowWaves.length);
            for (int j = 0; j < columnWaves.length; j++) {
                amplitudes[i][j] = i + j == 0 ? 0 : amplitudes[i][j] / (rowBend + columnBends[j]);
            }
        }
        double[][] solution = product(transposed(rowWaves), product(amplitudes, columnWaves));
        for (int cell : board.cells) {
            potential[cell] = (int) (STRENGTH * solution[board.row[cell]][board.column[cell]]);
        }
    }

    /** The orthonormal basis of the discrete cosine transform. Its waves are level at both walls. */
    private static double[][] waves(int length) {
        double[][] waves = new double[length][length];
        for (int wave = 0; wave < length; wave++) {
            for (int i = 0; i < length; i++) {
                waves[wave][i] = StrictMath.cos(Math.PI * wave * (i + 0.5) / length)
                        * Math.sqrt((wave == 0 ? 1.0 : 2.0) / length);
            }
        }
        return waves;
    }

    /** The factor by which second differences scale a wave. */
    private static double bend(int wave, int length) {
        return 2 - 2 * StrictMath.cos(Math.PI * wave / length);
    }

    private static double[][] product(double[][] left, double[][] right) {
        double[][] product = new double[left.length][right[0].length];
        for (int i = 0; i < left.length; i++) {
            for (int k = 0; k < right.length; k++) {
                addMultiple(product[i], left[i][k], right[k]);
            }
        }
        return product;
    }

    private static void addMultiple(double[] sum, double factor, double[] row) {
        for (int j = 0; j < sum.length; j++) {
            sum[j] += factor * row[j];
        }
    }

    private static double[][] transposed(double[][] matrix) {
        double[][] transposed = new double[matrix[0].length][matrix.length];
        for (int i = 0; i < matrix.length; i++) {
            for (int j = 0; j < transposed.length; j++) {
                transposed[j][i] = matrix[i][j];
            }
        }
        return transposed;
    }
}
