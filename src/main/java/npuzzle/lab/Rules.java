package npuzzle.lab;

import npuzzle.board.Board;
import npuzzle.board.LoosePuzzle;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.solver.Result;
import npuzzle.solver.Solver;
import npuzzle.solver.Statistics;
import npuzzle.solver.VariantResult;
import org.jspecify.annotations.Nullable;

/**
 * How a numbered puzzle's paths are counted and its tiles are named, so that one report serves all rules.
 *
 * @param loose the puzzle that the numbered one stands for, if it has labels or a partial goal
 * @param labelled whether its labels are the user's text, and not just the tiles' numbers
 */
public record Rules(Metric metric, @Nullable LoosePuzzle loose, boolean labelled) {
    public static final Rules ORDINARY = new Rules(Metric.SINGLE, null, false);

    public boolean ordinary() {
        return metric == Metric.SINGLE && loose == null;
    }

    public int length(Moves path) {
        return metric.length(path);
    }

    public String label(int tile) {
        return loose == null ? Integer.toString(tile) : loose.start().labelOf(tile);
    }

    /** A board of the numbered puzzle on one line, in the user's labels. */
    public String text(Board board) {
        return loose == null
                ? board.toString()
                : loose.start().rearranged(board).toString();
    }

    public boolean isGoal(Board board, Puzzle numbered) {
        return loose == null
                ? board.equals(numbered.goal())
                : loose.goal().metBy(loose.start().rearranged(board));
    }

    public VariantResult solve(Solver solver, Puzzle numbered) {
        return loose == null ? solver.solve(numbered, metric) : solver.solve(loose);
    }

    /** The same ending as an ordinary result, whose lower bound is still in the search's metric. */
    public static Result asResult(VariantResult found, Puzzle numbered) {
        Statistics work = found.statistics().orElse(null);
        Moves path = found.moves().orElse(null);
        if (work == null) {
            return new Result.Unsolvable(numbered);
        }
        Board start = numbered.start();
        return path == null
                ? new Result.LimitReached(numbered, found.stopped().orElseThrow(), found.lowerBound(), work)
                : new Result.Solved(new Puzzle(start, path.applyTo(start)), path, found.lowerBound(), work);
    }
}
