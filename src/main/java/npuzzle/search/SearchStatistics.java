package npuzzle.search;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import npuzzle.solver.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * What one search reports of itself. It travels with each path that the search offers, and only that search writes it.
 */
public final class SearchStatistics {
    /**
     * What a search that keeps its nodes held: the most in all, the most in its frontier, and the deepest, if it knows.
     */
    public record Stored(long nodes, long maxFrontier, OptionalInt maxDepth) {}

    private final Engine engine;
    private final List<Outcome.Iteration> iterations = new ArrayList<>();
    private @Nullable String heuristic;
    private OptionalInt initialEstimate = OptionalInt.empty();
    private @Nullable Stored stored;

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

    public void kept(Stored nodes) {
        stored = nodes;
    }

    /** Runs one iteration under a bound, and notes its work however it ends. */
    public <T extends @Nullable Object> T iteration(long bound, Budget budget, Supplier<T> search) {
        long expanded = budget.expanded();
        long generated = budget.generated();
        try {
            return search.get();
        } finally {
            iterations.add(new Outcome.Iteration(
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

    public @Nullable Stored stored() {
        return stored;
    }

    public List<Outcome.Iteration> iterations() {
        return iterations;
    }
}
