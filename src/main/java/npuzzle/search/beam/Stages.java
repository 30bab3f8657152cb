package npuzzle.search.beam;

import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.search.Budget;
import npuzzle.search.rows.Rows;

/** Beam search that always ends. Where the board is too large or the beam stalls, a line is finished by rule. */
public final class Stages {
    private Stages() {}

    /** A path for a solvable puzzle. The first beam expands about {@code work} nodes, and each later one half as many. */
    public static Moves solve(Puzzle puzzle, long work, Budget budget) {
        Rows rows = new Rows(puzzle);
        long allowed = work;
        while (!rows.solved()) {
            if (Beam.fits(rows.remaining())) {
                rows.play(Beam.search(rows.remainder(), allowed, Integer.MAX_VALUE, budget));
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
