package npuzzle.search.idastar;

import java.util.function.LongPredicate;
import npuzzle.search.Budget;

/** Where a depth-first search reports its work, and learns whether to go on. */
public final class Meter {
    private final Budget budget;
    private final LongPredicate goOn;

    /** The predicate is told each batch of generated nodes. */
    public Meter(Budget budget, LongPredicate goOn) {
        this.budget = budget;
        this.goOn = goOn;
    }

    /** How many nodes to generate between two calls of {@link #goOn}. */
    int stride() {
        return budget.stride();
    }

    boolean goOn(int expanded, int generated) {
        budget.spend(expanded, generated);
        return goOn.test(generated);
    }

    /** Reports the last nodes of a search that has ended. */
    void finish(int expanded, int generated) {
        budget.count(expanded, generated);
        boolean unused = goOn.test(generated);
    }
}
