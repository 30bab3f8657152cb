package npuzzle.search;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;
import npuzzle.feedback.IterationCounts;
import org.jspecify.annotations.Nullable;

/**
 * What one search reports of itself. It travels with each path that the search offers, and only that search writes it.
 */
public final class SearchStatistics {
    private final Engine engine;
    private final List<IterationCounts> iterations = new ArrayList<>();
    private @Nullable String heuristic;
    private OptionalInt initialEstimate = OptionalInt.empty();
    private OptionalLong stored = OptionalLong.empty();
    private OptionalLong maxFrontier = OptionalLong.empty();
    private OptionalInt maxDepth = OptionalInt.empty();

    public SearchStatistics(Engine engine) {
        this.engine = engine;
    }

    public void guidedBy(String name) {
        heuristic = name;
        initialEstimate = OptionalInt.empty();
    }

    public void estimated(int start) {
        initialEstimate = OptionalInt.of(start);
    }

    /** For a search that keeps its nodes: the most in all, the most in its frontier, and the deepest, if it knows. */
    public void kept(long nodes, long frontier, OptionalInt depth) {
        stored = OptionalLong.of(nodes);
        maxFrontier = OptionalLong.of(frontier);
        maxDepth = depth;
    }

    /** Runs one iteration under a bound, and notes its work however it ends. */
    public <T extends @Nullable Object> T iteration(long bound, Budget budget, Supplier<T> search) {
        long expanded = budget.expanded();
        long generated = budget.generated();
        try {
            return search.get();
        } finally {
            iterations.add(new IterationCounts(
                    (int) Math.min(bound, Integer.MAX_VALUE),
                    budget.expanded() - expanded,
                    budget.generated() - generated));
        }
    }

    public Engine engine() {
        return engine;
    }

    public @Nullable String heuristic() {
        return heuristic;
    }

    public OptionalInt initialEstimate() {
        return initialEstimate;
    }

    public OptionalLong stored() {
        return stored;
    }

    public OptionalLong maxFrontier() {
        return maxFrontier;
    }

    public OptionalInt maxDepth() {
        return maxDepth;
    }

    public List<IterationCounts> iterations() {
        return iterations;
    }
}
