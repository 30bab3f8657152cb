package npuzzle.search.variant;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import npuzzle.machine.Memory;
import npuzzle.machine.Stopped;
import npuzzle.pattern.Order;
import npuzzle.pattern.TableMaker;
import npuzzle.pattern.colour.ColourRecipe;
import npuzzle.pattern.colour.ColourSpace;
import npuzzle.pattern.colour.ColourTable;
import npuzzle.search.Budget;
import org.jspecify.annotations.Nullable;

/**
 * The tables for one goal, in grades from weak to strong. A grade is ordered once the searches for that goal have cost a
 * fair share of its price, so an easy board never waits for a large table. Any thread may ask.
 *
 * @param <V> a search's lookup of a board through one table
 */
public final class Ladder<V> {
    // Rough costs, which decide only when a table is worth getting.
    private static final long NANOS_TO_BUILD_AN_ENTRY = 100;
    private static final long NANOS_TO_LOAD_AN_ENTRY = 1;

    /** A grade is ordered after this fraction of its price, for it makes the search many times faster. */
    private static final int PRICE_DIVISOR = 4;

    /** One table of a grade, and the lookups that it gives once it is ready. */
    public record Rung<V>(ColourSpace space, Function<ColourTable, List<V>> lookups) {}

    private final List<Grade> grades = new ArrayList<>();
    private final TableMaker maker;
    private final Memory.Lease memory;

    /** By name, for grades may share a table. */
    private final Map<String, Order<ColourTable>> orders = new HashMap<>();

    private long nanosSpent;

    Ladder(List<List<Rung<V>>> grades, TableMaker maker, Memory.Lease memory) {
        this.maker = maker;
        this.memory = memory;
        for (List<Rung<V>> rungs : grades) {
            this.grades.add(new Grade(rungs));
        }
    }

    /** Tells of work that stronger tables would have saved. */
    public synchronized void spend(long nanos) {
        nanosSpent += nanos;
    }

    /**
     * The lookups of the strongest grade that has been earned. One that would not be ready within the budget is ordered for
     * later searches, and a weaker serves meanwhile.
     */
    public List<V> lookups(Budget budget) {
        for (int i = grades.size() - 1; i >= 0; i--) {
            List<V> lookups = grades.get(i).lookups(budget, i == 0);
            if (lookups != null) {
                return lookups;
            }
        }
        throw new Stopped(Stopped.Reason.MEMORY);
    }

    /** Makes every grade, earned or not, and returns whether each table that is worth a file has one. */
    public boolean stock(Budget budget) {
        return grades.stream().allMatch(grade -> grade.lookups(budget, true) != null && grade.stored());
    }

    /** Gives back the tables' memory, after any that is still being made. */
    void release() {
        maker.order(ColourTable.HEURISTIC, () -> {
            memory.close();
            return this;
        });
    }

    private final class Grade {
        private final Map<String, Rung<V>> rungs = new LinkedHashMap<>();
        private volatile @Nullable List<V> ready;

        Grade(List<Rung<V>> listed) {
            for (Rung<V> rung : listed) {
                rungs.putIfAbsent(rung.space().name(), rung);
            }
        }

        /** Null if they are not earned, not ready in time, or do not fit in memory. */
        @Nullable
        List<V> lookups(Budget budget, boolean lastResort) {
            if (ready != null) {
                return ready;
            }
            List<Order<ColourTable>> ordered = order(lastResort);
            if (ordered.isEmpty()) {
                return null;
            }
            if (!lastResort && price() / budget.machine().workers().threads() > budget.nanosLeft()) {
                return null;
            }
            List<V> lookups = new ArrayList<>();
            int next = 0;
            for (Rung<V> rung : rungs.values()) {
                Order<ColourTable> order = ordered.get(next++);
                ColourTable table =
                        budget.setUp(() -> order.await(budget::checkTime)).orElse(null);
                if (table == null) {
                    return null;
                }
                lookups.addAll(rung.lookups().apply(table));
            }
            ready = List.copyOf(lookups);
            return ready;
        }

        boolean stored() {
            return rungs.values().stream()
                    .map(rung -> new ColourRecipe(rung.space()))
                    .allMatch(recipe -> !recipe.worthStoring() || maker.cached(recipe.fileName()));
        }

        private List<Order<ColourTable>> order(boolean anyway) {
            synchronized (Ladder.this) {
                List<Order<ColourTable>> ordered = new ArrayList<>();
                if (anyway || price() <= nanosSpent * PRICE_DIVISOR) {
                    rungs.forEach((name, rung) -> ordered.add(orders.computeIfAbsent(
                            name,
                            unused -> maker.order(
                                    ColourTable.HEURISTIC,
                                    () -> new ColourTable(maker.make(new ColourRecipe(rung.space()), memory))))));
                }
                return ordered;
            }
        }

        /** About how long the tables that are not in memory would take on one thread. */
        private long price() {
            synchronized (Ladder.this) {
                long nanos = 0;
                for (Map.Entry<String, Rung<V>> named : rungs.entrySet()) {
                    Order<ColourTable> order = orders.get(named.getKey());
                    ColourRecipe recipe = new ColourRecipe(named.getValue().space());
                    if (order == null || !order.done()) {
                        boolean cached = recipe.worthStoring() && maker.cached(recipe.fileName());
                        nanos += recipe.space().entries() * (cached ? NANOS_TO_LOAD_AN_ENTRY : NANOS_TO_BUILD_AN_ENTRY);
                    }
                }
                return nanos;
            }
        }
    }
}
