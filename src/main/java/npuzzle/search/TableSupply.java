package npuzzle.search;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiPredicate;
import java.util.function.LongPredicate;
import npuzzle.board.Board;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.machine.BadRequest;
import npuzzle.pattern.Layout;
import npuzzle.pattern.Order;
import npuzzle.pattern.PatternDatabase;
import npuzzle.pattern.PatternTier;
import npuzzle.pattern.TableStore;
import org.jspecify.annotations.Nullable;

/**
 * Decides which pattern databases a search gets. Left to itself it begins with none, and orders the next grade once the
 * searches for that goal have cost a fair share of its price. So an easy board never waits for a table.
 */
public final class TableSupply {
    private static final int NANOS_PER_NODE = 25;

    /** A grade is ordered after this fraction of its price, for it makes the search dozens of times faster. */
    private static final int PRICE_DIVISOR = 4;

    private final TableStore store;
    private final Map<String, AtomicLong> nodesSpent = new ConcurrentHashMap<>();

    public TableSupply(TableStore store) {
        this.store = store;
    }

    /**
     * Runs a search under ever stronger heuristics, until it says that it is done.
     *
     * @param search takes a heuristic, and a test that it tells each batch of nodes and that says whether to go on
     */
    public void upgrading(Board goal, Budget budget, BiPredicate<Heuristic, LongPredicate> search) {
        while (true) {
            Heuristic held = bestHeld(goal);
            Layout next = gradeAbove(held, goal);
            if (next == null) {
                boolean unused = search.test(held, nodes -> true);
                return;
            }
            long nanos = store.nanosToFetch(next);
            AtomicLong spent = nodesSpent.computeIfAbsent(next.family(), unused -> new AtomicLong());
            if (search.test(held, nodes -> spent.addAndGet(nodes) < nanos / NANOS_PER_NODE / PRICE_DIVISOR)) {
                return;
            }
            Order<PatternDatabase> order = store.order(next);
            if (nanos / budget.machine().workers().threads() < budget.nanosLeft()) {
                fetch(next, budget);
            } else if (search.test(held, nodes -> !order.done())) { // the tables will serve later puzzles
                return;
            }
        }
    }

    /** The grade asked for or, if memory is short, the best that fits. */
    public Heuristic named(Board goal, PatternTier tier, Budget budget) {
        PatternDatabase database = fetch(layout(goal, tier), budget);
        if (database != null) {
            return database;
        }
        return switch (tier) {
            case LARGE -> named(goal, PatternTier.SMALL, budget);
            case VARIED -> named(goal, PatternTier.FITTED, budget);
            case SMALL, FITTED -> Heuristics.LINEAR_CONFLICT;
        };
    }

    /** The strongest heuristic that needs no waiting. */
    public Heuristic bestHeld(Board goal) {
        if (goal.size().cells() > Layout.MAX_CELLS) {
            return Heuristics.LINEAR_CONFLICT;
        }
        PatternDatabase large = store.held(store.layout(goal, PatternTier.LARGE));
        PatternDatabase held = large != null ? large : store.held(store.layout(goal, PatternTier.SMALL));
        return held != null ? held : Heuristics.LINEAR_CONFLICT;
    }

    /** Puts every grade in the cache, and returns whether they are there. */
    public boolean stock(Board goal, Budget budget) {
        // The varied tables include the fitted ones. A long proof can wait while they load, so they go to files alone,
        // and first, while the memory is free.
        Optional<Layout> varied =
                store.orderFiles(layout(goal, PatternTier.VARIED)).await(budget::checkTime);
        for (PatternTier tier : List.of(PatternTier.SMALL, PatternTier.LARGE)) {
            Layout layout = layout(goal, tier);
            if (fetch(layout, budget) == null || !store.stored(layout)) {
                return false;
            }
        }
        return varied.filter(store::stored).isPresent();
    }

    /** Runs a proof, during which others on the same solver leave its tables in memory. */
    public void proving(Board goal, Runnable proof) {
        store.keeping(layout(goal, PatternTier.VARIED), proof);
    }

    private Layout layout(Board goal, PatternTier tier) {
        if (goal.size().cells() > Layout.MAX_CELLS) {
            throw new BadRequest("pattern databases are for boards of up to " + Layout.MAX_CELLS + " cells, not "
                    + goal.size() + "; the strongest {heuristic} there is linear-conflict");
        }
        return store.layout(goal, tier);
    }

    private @Nullable Layout gradeAbove(Heuristic held, Board goal) {
        PatternTier tier = held instanceof PatternDatabase database ? database.tier() : null;
        if (goal.size().cells() > Layout.MAX_CELLS
                || tier == PatternTier.LARGE
                || tier == Layout.fastest(goal.size())) {
            return null;
        }
        Layout next = store.layout(goal, tier == null ? PatternTier.SMALL : PatternTier.LARGE);
        return store.tooLarge(next) ? null : next;
    }

    /** Null if the tables do not fit in memory. */
    private @Nullable PatternDatabase fetch(Layout layout, Budget budget) {
        PatternDatabase held = store.held(layout);
        return held != null
                ? held
                : budget.setUp(() -> store.order(layout).await(budget::checkTime))
                        .orElse(null);
    }
}
