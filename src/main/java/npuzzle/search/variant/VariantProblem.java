package npuzzle.search.variant;

import java.util.function.Consumer;
import npuzzle.board.Moves;
import npuzzle.search.Budget;
import npuzzle.search.Engine;
import npuzzle.search.Incumbent;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import org.jspecify.annotations.Nullable;

/**
 * One call on a {@link Variant}: its budget, and the best that is known. Unlike ordinary {@link Incumbent} it counts in any
 * metric, and assumes nothing about the parity of lengths. Only the call's own thread uses it.
 */
public final class VariantProblem {
    private final Variant variant;
    private final SearchContext ordinary;
    private int lowerBound;
    private int length = Integer.MAX_VALUE;
    private Incumbent.@Nullable Found best;
    private @Nullable SearchStatistics latest;

    /** The budget is that of the variant's ordinary context. */
    public VariantProblem(Variant variant, SearchContext ordinary) {
        this.variant = variant;
        this.ordinary = ordinary;
        lowerBound = variant.lowerBound();
    }

    public Budget budget() {
        return ordinary.budget();
    }

    /** Unless a path is proved, runs a search on the ordinary context, and takes what it found however it ends. */
    public void borrow(Consumer<SearchContext> search) {
        if (proved()) {
            return;
        }
        try {
            search.accept(ordinary);
        } finally {
            Incumbent.Found found = ordinary.incumbent().best();
            if (found != null) {
                offer(variant.trim(found.path()), found.statistics());
            }
            if (variant.isOrdinary()) {
                prove(ordinary.incumbent().lowerBound());
            }
        }
    }

    /** Opens a search's account, under the name of the ordinary engine that works the same way. */
    public SearchStatistics begin(Engine like) {
        latest = new SearchStatistics(like);
        return latest;
    }

    /** Records that no path is shorter than a bound. */
    public void prove(int bound) {
        lowerBound = Math.max(lowerBound, bound);
    }

    /** Keeps a path if it is the shortest so far. */
    public void offer(Moves path, SearchStatistics statistics) {
        int offered = variant.metric().length(path);
        if (offered < length) {
            length = offered;
            best = new Incumbent.Found(path, statistics);
        }
    }

    public int lowerBound() {
        return lowerBound;
    }

    public boolean proved() {
        return length <= lowerBound;
    }

    public Incumbent.@Nullable Found best() {
        return best;
    }

    /** The account of the last search under the variant's own rules or, if none ran, of the last that was borrowed. */
    public SearchStatistics latest() {
        return latest != null ? latest : ordinary.incumbent().latest();
    }
}
