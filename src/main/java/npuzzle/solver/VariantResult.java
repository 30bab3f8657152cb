package npuzzle.solver;

import java.util.Optional;
import java.util.OptionalInt;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import org.jspecify.annotations.Nullable;

/**
 * How a puzzle under other rules ended: with a path, which has been replayed; as unsolvable; or at a limit, with neither.
 * Later releases may add methods.
 */
public final class VariantResult {
    private final Metric metric;
    private final @Nullable Moves moves;
    private final int lowerBound;
    private final Result.@Nullable Limit stopped;
    private final @Nullable Statistics statistics;

    VariantResult(
            Metric metric,
            @Nullable Moves moves,
            int lowerBound,
            Result.@Nullable Limit stopped,
            @Nullable Statistics statistics) {
        this.metric = metric;
        this.moves = moves;
        this.lowerBound = lowerBound;
        this.stopped = stopped;
        this.statistics = statistics;
    }

    static VariantResult unsolvable(Metric metric) {
        return new VariantResult(metric, null, 0, null, null);
    }

    static VariantResult of(Outcome ordinary) {
        Result.Limit stopped = ordinary.stopped().orElse(null);
        if (ordinary.result() instanceof Result.Solved solved) {
            return new VariantResult(Metric.SINGLE, solved.moves(), solved.lowerBound(), stopped, solved.statistics());
        }
        return ordinary.result() instanceof Result.LimitReached reached
                ? new VariantResult(Metric.SINGLE, null, reached.lowerBound(), stopped, reached.statistics())
                : unsolvable(Metric.SINGLE);
    }

    /** What {@link #length} and {@link #lowerBound} count. */
    public Metric metric() {
        return metric;
    }

    /** Whether a path exists, found or not. */
    public boolean solvable() {
        return statistics != null;
    }

    /** The path. In any metric it has one move for each tile that slides. */
    public Optional<Moves> moves() {
        return Optional.ofNullable(moves);
    }

    public OptionalInt length() {
        return moves == null ? OptionalInt.empty() : OptionalInt.of(metric.length(moves));
    }

    /** No path is shorter than this. */
    public int lowerBound() {
        return lowerBound;
    }

    /** Whether there is a path, and it is proved shortest. */
    public boolean optimal() {
        return moves != null && metric.length(moves) == lowerBound;
    }

    /** What cut the search short. A path may still have been found, but then it is not proved shortest. */
    public Optional<Result.Limit> stopped() {
        return Optional.ofNullable(stopped);
    }

    /** How the search went, unless the puzzle is unsolvable. */
    public Optional<Statistics> statistics() {
        return Optional.ofNullable(statistics);
    }
}
