package npuzzle.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import npuzzle.search.SearchStatistics;
import org.jspecify.annotations.Nullable;

/** A result, with all else that is known of the search behind it. Later releases may add methods. */
public final class Outcome {
    /**
     * One pass of IDA* or of iterative deepening.
     *
     * @param bound the greatest f or depth that it allowed
     * @param expanded the nodes whose children were produced
     * @param generated those children
     */
    public record Iteration(int bound, long expanded, long generated) {}

    private final Result result;
    private final Result.@Nullable Limit stopped;
    private final SearchStatistics.@Nullable Held held;
    private final List<SearchStatistics.Pass> passes;

    Outcome(Result result, Result.@Nullable Limit stopped, @Nullable SearchStatistics credit) {
        this.result = result;
        this.stopped = stopped;
        held = credit == null ? null : credit.held();
        passes = credit == null ? List.of() : credit.passes();
    }

    public Result result() {
        return result;
    }

    /** What cut the search short. A path may still have been found, but then it is not proved shortest. */
    public Optional<Result.Limit> stopped() {
        return Optional.ofNullable(stopped);
    }

    /** The frontier's largest size after an expansion, for a search that keeps one. */
    public OptionalLong maxFrontier() {
        return held == null ? OptionalLong.empty() : OptionalLong.of(held.maxFrontier());
    }

    /** The depth of the deepest node that was added to that frontier. */
    public OptionalInt maxDepth() {
        return held == null ? OptionalInt.empty() : OptionalInt.of(held.maxDepth());
    }

    /** The passes of an iterative search, in order. A bound comes again where a stronger heuristic took over. */
    public List<Iteration> iterations() {
        List<Iteration> iterations = new ArrayList<>();
        for (SearchStatistics.Pass pass : passes) {
            iterations.add(new Iteration(pass.bound(), pass.expanded(), pass.generated()));
        }
        return iterations;
    }
}
