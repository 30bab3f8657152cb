package npuzzle.solver;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.feedback.Limit;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link Problem} ended: with a path, which has been replayed; as unsolvable; or at a limit, with neither.
 */
public final class SearchResult {
    private final Problem problem;
    private final @Nullable Moves moves;
    private final long lowerBound;
    private final long upperBound;
    private final @Nullable Limit stopped;
    private final @Nullable Statistics statistics;

    SearchResult(
            Problem problem,
            @Nullable Moves moves,
            long lowerBound,
            long upperBound,
            @Nullable Limit stopped,
            @Nullable Statistics statistics) {
        this.problem = problem;
        this.moves = moves;
        this.lowerBound = lowerBound;
        this.upperBound = upperBound;
        this.stopped = stopped;
        this.statistics = statistics;
    }

    static SearchResult unsolvable(Problem problem) {
        return new SearchResult(problem, null, 0, Long.MAX_VALUE, null, null);
    }

    /** This result without its path, because a limit stopped a search that belongs to it. */
    SearchResult cutShortBy(SearchResult other) {
        return new SearchResult(problem, null, lowerBound, upperBound, other.stopped, other.statistics);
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
    public Optional<Limit> stopped() {
        return Optional.ofNullable(stopped);
    }

    /** How the search went, unless the problem is unsolvable. */
    public Optional<Statistics> statistics() {
        return Optional.ofNullable(statistics);
    }
}
