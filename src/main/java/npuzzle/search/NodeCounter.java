package npuzzle.search;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Counts one thread's nodes, and tells the budget in batches, because telling it of each node would be slow. */
public final class NodeCounter implements AutoCloseable {
    private final Budget budget;
    private final int weight;
    private final @Nullable BooleanSupplier wanted;
    private int expanded;
    private int generated;
    private int batch;

    public NodeCounter(Budget budget) {
        this(budget, 1);
    }

    /** For nodes that each take about as long as {@code weight} small ones. */
    public NodeCounter(Budget budget, int weight) {
        this(budget, weight, null);
    }

    /** For a search that another thread may make needless. It is asked after each batch whether it is still wanted. */
    public NodeCounter(Budget budget, BooleanSupplier wanted) {
        this(budget, 1, wanted);
    }

    private NodeCounter(Budget budget, int weight, @Nullable BooleanSupplier wanted) {
        this.budget = budget;
        this.weight = weight;
        this.wanted = wanted;
    }

    public void add(int moreExpanded, int moreGenerated) {
        expanded += moreExpanded;
        generated += moreGenerated;
    }

    /**
     * A search calls this before it expands a node. It throws if the budget is spent, and tells if the search is
     * wanted.
     */
    public boolean check() {
        return generated < batch || endBatch();
    }

    /** Tells the budget of the last nodes. No limit can undo those. */
    @Override
    public void close() {
        budget.count(expanded, generated);
        expanded = 0;
        generated = 0;
        batch = 0;
    }

    private boolean endBatch() {
        close();
        budget.check();
        if (wanted != null && !wanted.getAsBoolean()) {
            return false;
        }
        batch = budget.nodesUntilCheck() / weight;
        return true;
    }
}
