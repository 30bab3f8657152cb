package npuzzle.solver;

import java.util.Optional;
import java.util.OptionalInt;
import npuzzle.board.Metric;
import npuzzle.board.Moves;

/** A {@link SearchResult} of a puzzle in a metric, or of a loose puzzle. Its methods mean what they mean there. */
public final class VariantResult {
    private final SearchResult found;

    VariantResult(SearchResult found) {
        this.found = found;
    }

    /** What {@link #length} and {@link #lowerBound} count. */
    public Metric metric() {
        return found.problem().metric();
    }

    public boolean solvable() {
        return found.solvable();
    }

    public Optional<Moves> moves() {
        return found.moves();
    }

    public OptionalInt length() {
        return found.length();
    }

    public int lowerBound() {
        return (int) found.lowerBound();
    }

    public boolean optimal() {
        return found.optimal();
    }

    public Optional<Result.Limit> stopped() {
        return found.stopped();
    }

    public Optional<Statistics> statistics() {
        return found.statistics();
    }
}
