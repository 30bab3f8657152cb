package npuzzle.search.beam;

import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.search.Budget;
import npuzzle.search.rows.Rows;

/** Beam search that always ends. Where the board is too large or the beam stalls, a line is finished by rule. */
public final class Stages {
    private Stages() {}

    /**
     * A path for a solvable puzzle. A beam over the whole board expands about {@code work} nodes. One over a part can
     * save only so much, and gets that part's share, halved for each beam before it.
     */
    public static Moves solve(Puzzle puzzle, long work, Budget budget) {
        Rows rows = new Rows(puzzle);
        long allowed = work;
        while (!rows.solved()) {
            if (Beam.fits(rows.remaining())) {
                long share = allowed * rows.remaining().cells() / puzzle.size().cells();
                rows.play(Beam.search(rows.remainder(), share, Integer.MAX_VALUE, budget));
                allowed /= 2;
            }
            if (!rows.solved()) {
                budget.checkTime();
                rows.peel();
            }
        }
        return rows.path();
    }
}
