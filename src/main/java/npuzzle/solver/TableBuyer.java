package npuzzle.solver;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongPredicate;
import npuzzle.board.Board;
import npuzzle.board.Puzzle;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.guide.BuiltIn;
import npuzzle.machine.Exhausted;
import npuzzle.machine.Machine;
import npuzzle.pattern.Database;
import npuzzle.pattern.Layout;
import npuzzle.pattern.Strength;
import npuzzle.pattern.TableStore;
import npuzzle.search.Budget;
import npuzzle.search.Findings;
import npuzzle.search.idastar.IdaStar;
import org.jspecify.annotations.Nullable;

/**
 * Decides which pattern databases a search gets. Left to itself it begins with none, and buys the next grade once the
 * searches for that goal have cost a fair share of its price. So an easy board never waits for a table.
 */
final class TableBuyer {
    private static final int NANOS_PER_NODE = 25;

    /** A grade is bought after this fraction of its price, for it makes the search dozens of times faster. */
    private static final int PRICE_DIVISOR = 4;

    private final TableStore store;
    private final Machine machine;
    private final Map<String, AtomicLong> nodesSpent = new ConcurrentHashMap<>();
    private final Set<Layout> tooLarge = ConcurrentHashMap.newKeySet();

    TableBuyer(TableStore store, Machine machine) {
        this.store = store;
        this.machine = machine;
    }

    /** Searches until the findings hold a shortest path. */
    void solve(Puzzle puzzle, IdaStar search, Budget budget, Findings findings) {
        Board goal = puzzle.goal();
        while (!findings.proved()) {
            Database held = bestHeld(goal);
            Layout next = next(goal, held, budget);
            if (next == null) {
                run(search, held, nodes -> true, findings);
            } else {
                long price = store.nanosToFetch(next) / NANOS_PER_NODE / PRICE_DIVISOR;
                AtomicLong spent = nodesSpent.computeIfAbsent(next.family(), unused -> new AtomicLong());
                run(search, held, nodes -> spent.addAndGet(nodes) < price, findings);
                if (!findings.proved()) {
                    buy(next, budget);
                }
            }
        }
    }

    /** Searches under a database or, where there is none, under linear conflict. */
    static void run(IdaStar search, @Nullable Database database, LongPredicate goOn, Findings findings) {
        findings.credit(
                "idastar",
                database == null
                        ? Heuristics.LINEAR_CONFLICT.name()
                        : database.strength().heuristicName());
        if (database == null) {
            search.search(Heuristics.LINEAR_CONFLICT, goOn, true);
        } else {
            search.search(database, goOn);
        }
    }

    /** A database as a heuristic or, where there is none, linear conflict. */
    static Heuristic heuristic(@Nullable Database database) {
        return database == null
                ? Heuristics.LINEAR_CONFLICT
                : new BuiltIn(database.strength().heuristicName(), database::towards);
    }

    /** The grade asked for or, if memory is short, the best that fits. */
    @Nullable
    Database named(Board goal, Strength strength, Budget budget) {
        Database database = buy(layout(goal, strength), budget);
        return database == null && strength == Strength.LARGE ? named(goal, Strength.SMALL, budget) : database;
    }

    @Nullable
    Database bestHeld(Board goal) {
        if (goal.size().cells() > Layout.MAX_CELLS) {
            return null;
        }
        Database large = store.held(store.layout(goal, Strength.LARGE));
        return large != null ? large : store.held(store.layout(goal, Strength.SMALL));
    }

    /** Puts both grades in the cache, and returns whether they are there. */
    boolean stock(Board goal, Budget budget) {
        for (Strength strength : Strength.values()) {
            Layout layout = layout(goal, strength);
            if (buy(layout, budget) == null || !store.stored(layout)) {
                return false;
            }
        }
        return true;
    }

    private Layout layout(Board goal, Strength strength) {
        if (goal.size().cells() > Layout.MAX_CELLS) {
            throw new IllegalArgumentException("pattern databases are for boards of up to " + Layout.MAX_CELLS
                    + " cells, not " + goal.size() + "; the strongest --heuristic there is linear-conflict");
        }
        return store.layout(goal, strength);
    }

    /** The grade above the one held, unless it would not fit in the memory or in the time left. */
    private @Nullable Layout next(Board goal, @Nullable Database held, Budget budget) {
        if (goal.size().cells() > Layout.MAX_CELLS || (held != null && held.strength() == Strength.LARGE)) {
            return null;
        }
        Layout next = store.layout(goal, held == null ? Strength.SMALL : Strength.LARGE);
        return tooLarge.contains(next)
                        || store.nanosToFetch(next) / machine.workers().threads() > budget.nanosLeft()
                ? null
                : next;
    }

    private @Nullable Database buy(Layout layout, Budget budget) {
        Database held = store.held(layout);
        if (held != null || tooLarge.contains(layout)) {
            return held;
        }
        try {
            return budget.setUp(() -> store.fetch(layout, budget::checkTime));
        } catch (Exhausted | OutOfMemoryError e) {
            budget.checkTime();
            if (tooLarge.add(layout)) {
                machine.notes()
                        .accept("the " + layout.strength().heuristicName()
                                + " tables do not fit in memory; a larger --max-memory would be faster");
            }
            return null;
        }
    }
}
