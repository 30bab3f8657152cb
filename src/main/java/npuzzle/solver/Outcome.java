package npuzzle.solver;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import npuzzle.board.Puzzle;

/** A {@link SearchResult} of the ordinary puzzle, with its {@link Result}. Later releases may add methods. */
public final class Outcome {
    /**
     * One pass of IDA* or of iterative deepening.
     *
     * @param bound the greatest f or depth that it allowed
     * @param expanded the nodes whose children were produced
     * @param generated those children
     */
    public record Iteration(int bound, long expanded, long generated) {}

    private final SearchResult found;

    Outcome(SearchResult found) {
        this.found = found;
    }

    public Result result() {
        Puzzle puzzle = found.problem().numbered();
        if (!found.solvable()) {
            return new Result.Unsolvable(puzzle);
        }
        int lowerBound = (int) found.lowerBound();
        Statistics statistics = found.statistics().orElseThrow();
        return found.moves().isPresent()
                ? new Result.Solved(puzzle, found.moves().get(), lowerBound, statistics)
                : new Result.LimitReached(puzzle, found.stopped().orElseThrow(), lowerBound, statistics);
    }

    /** See {@link SearchResult#stopped}. */
    public Optional<Result.Limit> stopped() {
        return found.stopped();
    }

    /** See {@link SearchResult#maxFrontier}. */
    public OptionalLong maxFrontier() {
        return found.maxFrontier();
    }

    /** See {@link SearchResult#maxDepth}. */
    public OptionalInt maxDepth() {
        return found.maxDepth();
    }

    /** See {@link SearchResult#iterations}. */
    public List<Iteration> iterations() {
        return found.iterations();
    }
}
