package npuzzle.search.variant;

import java.util.function.Consumer;
import npuzzle.board.Moves;
import npuzzle.search.Budget;
import npuzzle.search.Credit;
import npuzzle.search.Engine;
import npuzzle.search.Findings;
import npuzzle.search.Problem;
import org.jspecify.annotations.Nullable;

/**
 * One call on a {@link Variant}: its budget, and the best that is known. Unlike ordinary {@link Findings} it counts in any
 * metric, and assumes nothing about the parity of lengths. Only the call's own thread uses it.
 */
public final class VariantProblem {
    private final Variant variant;
    private final Problem ordinary;
    private int lowerBound;
    private int length = Integer.MAX_VALUE;
    private Findings.@Nullable Found best;
    private @Nullable Credit latest;

    /** The budget is that of the variant's ordinary problem. */
    public VariantProblem(Variant variant, Problem ordinary) {
        this.variant = variant;
        this.ordinary = ordinary;
        lowerBound = variant.lowerBound();
    }

    public Budget budget() {
        return ordinary.budget();
    }

    /** Unless a path is proved, runs a search on the ordinary problem, and takes what it found however it ends. */
    public void borrow(Consumer<Problem> search) {
        if (proved()) {
            return;
        }
        try {
            search.accept(ordinary);
        } finally {
            Findings.Found found = ordinary.findings().best();
            if (found != null) {
                offer(variant.trim(found.path()), found.credit());
            }
            if (variant.isOrdinary()) {
                prove(ordinary.findings().lowerBound());
            }
        }
    }

    /** Opens a search's account, under the name of the ordinary engine that works the same way. */
    public Credit begin(Engine like) {
        latest = new Credit(like);
        return latest;
    }

    /** Records that no path is shorter than a bound. */
    public void prove(int bound) {
        lowerBound = Math.max(lowerBound, bound);
    }

    /** Keeps a path if it is the shortest so far. */
    public void offer(Moves path, Credit credit) {
        int offered = variant.metric().length(path);
        if (offered < length) {
            length = offered;
            best = new Findings.Found(path, credit);
        }
    }

    public int lowerBound() {
        return lowerBound;
    }

    public boolean proved() {
        return length <= lowerBound;
    }

    public Findings.@Nullable Found best() {
        return best;
    }

    /** The account of the last search under the variant's own rules or, if none ran, of the last that was borrowed. */
    public Credit latest() {
        return latest != null ? latest : ordinary.findings().latest();
    }
}
