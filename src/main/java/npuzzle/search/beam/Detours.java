package npuzzle.search.beam;

import java.util.Arrays;

/**
 * How the beam sees costs. Every path pays for each tile's straight way to its goal cell, so paths differ only in their
 * detours. A slide away from that cell must be undone, and its <i>waste</i> is the cost of that round trip. The {@link
 * LearnedEvaluation} takes every detour for a usual one, so a <i>toll</i> adds the difference to a board's score.
 */
final class Detours {
    /** The score of a usual detour, times the cells of the board. With much more, beams stall among the cheap tiles. */
    private static final double SCORE_TIMES_CELLS = 30 * Weights.UNIT;

    private static final int FEWEST_CELLS = 25;

    /** No beam is so wide that a higher toll would rank any differently. */
    private static final int HIGHEST_TOLL = 50 * Weights.UNIT;

    /** The most that negative tolls can take off a score, per step of a path that goes nowhere. */
    final int rebate;

    private final PaddedBoard board;
    private final int usual;
    private final double scorePerCost;

    /** By tile, the waste of a vertical slide and then of a horizontal one. */
    private final int[] byTile;

    /** An ignored tile wastes each slide. It is known by the cell where it begins, for as long as it stays there. */
    private final int[] byCell;

    Detours(BeamProblem problem, PaddedBoard board) {
        this.board = board;
        usual = 2 * problem.usualCost();
        scorePerCost = SCORE_TIMES_CELLS / Math.max(FEWEST_CELLS, board.size.cells()) / usual;
        rebate = (int) (scorePerCost * Math.max(0, usual - problem.sortedRoundTrips()[0]) / 2);
        byTile = new int[2 * board.tiles.length];
        byCell = new int[2 * board.tiles.length];
        Arrays.fill(byCell, usual / 2);
        for (int i = 0; i < board.cells.length; i++) {
            int cell = board.cells[i];
            for (int axis = 0; axis < 2 && cell != board.blank(); axis++) {
                int roundTrip = problem.roundTrip(problem.puzzle().start().tileAt(i), axis);
                if (board.tiles[cell] == board.noTile) {
                    byCell[2 * cell + axis] = roundTrip / 2;
                } else {
                    byTile[2 * board.tiles[cell] + axis] = roundTrip;
                }
            }
        }
    }

    /** Of sliding the tile in a cell into the blank, by a move of the blank. */
    int waste(int from, int move) {
        int tile = board.tiles[from];
        int axis = move >> 1;
        if (tile == board.noTile) {
            return byCell[2 * from + axis];
        }
        byte[] line = axis == 0 ? board.row : board.column;
        boolean away = Math.abs(line[tile] - line[board.blank()]) > Math.abs(line[tile] - line[from]);
        return away ? byTile[2 * tile + axis] : 0;
    }

    /** What that waste adds to a board's score. It is negative for a cheap tile. */
    int toll(int from, int waste) {
        int expected = board.tiles[from] == board.noTile ? usual / 2 : usual;
        return waste == 0 ? 0 : (int) Math.min(HIGHEST_TOLL, scorePerCost * (waste - expected));
    }
}
