package npuzzle.solver;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.search.SearchStatistics;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link Problem} ended: with a path, which has been replayed; as unsolvable; or at a limit, with neither. Later
 * releases may add methods.
 */
public final class SearchResult {
    private final Problem problem;
    private final @Nullable Moves moves;
    private final long lowerBound;
    private final long upperBound;
    private final Result.@Nullable Limit stopped;
    private final @Nullable Statistics statistics;
    private final SearchStatistics.@Nullable Stored stored;
    private final List<Outcome.Iteration> iterations;

    SearchResult(
            Problem problem,
            @Nullable Moves moves,
            long lowerBound,
            long upperBound,
            Result.@Nullable Limit stopped,
            @Nullable Statistics statistics,
            @Nullable SearchStatistics search) {
        this.problem = problem;
        this.moves = moves;
        this.lowerBound = lowerBound;
        this.upperBound = upperBound;
        this.stopped = stopped;
        this.statistics = statistics;
        stored = search == null ? null : search.stored();
        iterations = search == null ? List.of() : List.copyOf(search.iterations());
    }

    static SearchResult unsolvable(Problem problem) {
        return new SearchResult(problem, null, 0, Long.MAX_VALUE, null, null, null);
    }

    public Problem problem() {
        return problem;
    }

    /** Whether a path exists, found or not. */
    public boolean solvable() {
        return statistics != null;
    }

    /** The path. In any metric it has one move for each tile that slides. */
    public Optional<Moves> moves() {
        return Optional.ofNullable(moves);
    }

    /** The number of moves in the path, by the problem's metric. */
    public OptionalInt length() {
        return moves == null ? OptionalInt.empty() : OptionalInt.of(problem.length(moves));
    }

    /** The path's {@link Problem#cost}. */
    public OptionalLong cost() {
        return moves == null ? OptionalLong.empty() : upperBound();
    }

    /** No path costs less than this. */
    public long lowerBound() {
        return lowerBound;
    }

    /** The cost of the best path that was found, even if the settings insist on a proof and so it is not given. */
    public OptionalLong upperBound() {
        return upperBound == Long.MAX_VALUE ? OptionalLong.empty() : OptionalLong.of(upperBound);
    }

    /** Whether there is a path, and it is proved that none costs less. */
    public boolean optimal() {
        return moves != null && upperBound == lowerBound;
    }

    /** What cut the search short. A path may still have been found, but then it is not proved optimal. */
    public Optional<Result.Limit> stopped() {
        return Optional.ofNullable(stopped);
    }

    /** How the search went, unless the problem is unsolvable. */
    public Optional<Statistics> statistics() {
        return Optional.ofNullable(statistics);
    }

    /** The frontier's largest size after an expansion, for a search that keeps one. */
    public OptionalLong maxFrontier() {
        return stored == null ? OptionalLong.empty() : OptionalLong.of(stored.maxFrontier());
    }

    /**
     * The depth of the deepest node that was added to that frontier. A best-first search under costs does not know it.
     */
    public OptionalInt maxDepth() {
        return stored == null ? OptionalInt.empty() : stored.maxDepth();
    }

    /** The passes of an iterative search, in order. A bound comes again where a stronger heuristic took over. */
    public List<Outcome.Iteration> iterations() {
        return iterations;
    }
}
