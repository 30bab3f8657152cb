package npuzzle.search;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One search's account of itself, which travels with each path that it offers. Only the search's own thread writes it. */
public final class SearchStatistics {
    /** What a search that keeps its nodes held: the most in all, the most in its frontier, and the deepest. */
    public record Held(long nodes, long maxFrontier, int maxDepth) {}

    /** One pass of an iterative search. */
    public record Pass(int bound, long expanded, long generated) {}

    private final Engine engine;
    private final List<Pass> passes = new ArrayList<>();
    private @Nullable String heuristic;
    private OptionalInt initialEstimate = OptionalInt.empty();
    private @Nullable Held held;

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

    public void kept(Held nodes) {
        held = nodes;
    }

    /** Runs one pass under a bound, and notes its work however it ends. */
    public <T extends @Nullable Object> T pass(int bound, Budget budget, Supplier<T> pass) {
        long expanded = budget.expanded();
        long generated = budget.generated();
        try {
            return pass.get();
        } finally {
            passes.add(new Pass(bound, budget.expanded() - expanded, budget.generated() - generated));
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

    public @Nullable Held held() {
        return held;
    }

    public List<Pass> passes() {
        return passes;
    }
}
