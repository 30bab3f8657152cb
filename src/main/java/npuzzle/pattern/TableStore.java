package npuzzle.pattern;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import npuzzle.board.Board;
import npuzzle.machine.Machine;
import npuzzle.machine.Memory;
import npuzzle.machine.Stopped;
import org.jspecify.annotations.Nullable;

/** Finds pattern databases: in memory, else from its {@link TableMaker}. Any thread may ask. */
public final class TableStore {
    // Rough costs, which decide only when a table is worth getting.
    private static final double NANOS_TO_BUILD_AN_ARRANGEMENT = 15;
    private static final double NANOS_TO_LOAD_AN_ARRANGEMENT = 0.25;
    private static final int INDEX_BYTES_PER_CELL_SET = 48;

    private final Machine machine;
    private final TableMaker maker;
    private final Map<Integer, Layout> layouts = new ConcurrentHashMap<>();
    private final Map<Layout, Order<PatternDatabase>> orders = new ConcurrentHashMap<>();
    private final Map<String, Table> tables = new ConcurrentHashMap<>();
    private final Queue<Layout> inUse = new ConcurrentLinkedQueue<>();

    // Only the maker's thread uses these.
    private final Map<String, TableIndex> indexes = new HashMap<>();
    private final Memory.Lease memory;

    /** With no files, tables last only as long as this store. */
    public TableStore(Machine machine, @Nullable TableFiles files) {
        this.machine = machine;
        maker = new TableMaker(machine, files);
        memory = machine.memory().lease();
    }

    /** Tables of other kinds share it. */
    public TableMaker maker() {
        return maker;
    }

    public Layout layout(Board goal, PatternTier tier) {
        int key = (goal.size().hashCode() * Layout.MAX_CELLS + goal.blank()) * PatternTier.values().length
                + tier.ordinal();
        Layout known = layouts.get(key);
        return known != null
                ? known
                : layouts.computeIfAbsent(key, unused -> new Layout(goal.size(), goal.blank(), tier));
    }

    /** The database if it is in memory already. */
    public @Nullable PatternDatabase held(Layout layout) {
        Order<PatternDatabase> order = orders.get(layout);
        return order == null ? null : order.held();
    }

    /** Whether an order has shown that the tables do not fit in memory. */
    public boolean tooLarge(Layout layout) {
        Order<PatternDatabase> order = orders.get(layout);
        return order != null && order.tooLarge();
    }

    /** About how long an {@link #order} would take on one thread. */
    public long nanosToFetch(Layout layout) {
        double nanos = 0;
        for (Pattern pattern : layout.patterns()) {
            if (!tables.containsKey(pattern.name())) {
                nanos += pattern.arrangements()
                        * (cached(pattern) ? NANOS_TO_LOAD_AN_ARRANGEMENT : NANOS_TO_BUILD_AN_ARRANGEMENT);
            }
        }
        return (long) nanos;
    }

    /** Whether every table that is worth a file has one. */
    public boolean stored(Layout layout) {
        return layout.patterns().stream().allMatch(pattern -> !PatternRecipe.worthStoring(pattern) || cached(pattern));
    }

    /** Begins to load or build what a layout needs, unless that has been done. */
    public Order<PatternDatabase> order(Layout layout) {
        return orders.computeIfAbsent(
                layout,
                unused -> maker.order(layout.tier().heuristicName(), () -> {
                    if (layout.tier() == PatternTier.VARIED) {
                        dropVariedBut(layout);
                    }
                    requireRoom(layout);
                    return new PatternDatabase(layout, this::table);
                }));
    }

    /** Runs some work, during which a layout's tables are not dropped to make room for others. */
    public void keeping(Layout layout, Runnable work) {
        inUse.add(layout);
        try {
            work.run();
        } finally {
            inUse.remove(layout);
        }
    }

    /** Begins to put a layout's tables in the cache. It holds only one at a time, and keeps none. */
    public Order<Layout> orderFiles(Layout layout) {
        return maker.order(layout.tier().heuristicName(), () -> {
            for (Pattern pattern : layout.patterns()) {
                if (maker.stores() && PatternRecipe.worthStoring(pattern) && !tables.containsKey(pattern.name())) {
                    try (Memory.Lease brief = machine.memory().lease()) {
                        maker.make(new PatternRecipe(pattern, index(pattern)), brief);
                    }
                }
            }
            return layout;
        });
    }

    /** The varied tables for every cell of the blank would fill a gigabyte, and to load some again is nothing beside a proof. */
    private void dropVariedBut(Layout kept) {
        orders.entrySet()
                .removeIf(order -> order.getKey().tier() == PatternTier.VARIED
                        && !inUse.contains(order.getKey())
                        && order.getValue().held() != null);
        Set<String> needed = Stream.concat(Stream.of(kept), orders.keySet().stream())
                .flatMap(layout -> layout.patterns().stream())
                .map(Pattern::name)
                .collect(Collectors.toSet());
        for (String name : List.copyOf(tables.keySet())) {
            if (!needed.contains(name)) {
                memory.take(-8L * Objects.requireNonNull(tables.remove(name)).bits.length);
            }
        }
    }

    /** Fails before the first table is built, not after some of them. */
    private void requireRoom(Layout layout) {
        long resident = 0;
        long scratch = 0;
        for (Pattern pattern : layout.patterns()) {
            if (!tables.containsKey(pattern.name())) {
                long bytes = 8L * index(pattern).words();
                resident += bytes;
                scratch = Math.max(
                        scratch, cached(pattern) ? 0 : new PatternRecipe(pattern, index(pattern)).scratchBytes());
            }
        }
        if (resident + scratch > machine.memory().free()) {
            throw new Stopped(Stopped.Reason.MEMORY);
        }
    }

    Table table(Pattern pattern) {
        Table table = tables.get(pattern.name());
        if (table == null) {
            TableIndex index = index(pattern);
            table = new Table(pattern, index, maker.make(new PatternRecipe(pattern, index), memory));
            tables.put(pattern.name(), table);
        }
        return table;
    }

    private TableIndex index(Pattern pattern) {
        return indexes.computeIfAbsent(pattern.size() + "/" + pattern.tiles(), unused -> {
            memory.take((long) INDEX_BYTES_PER_CELL_SET
                    * Placements.setCount(pattern.size().cells(), pattern.tiles()));
            return new TableIndex(pattern.size(), pattern.tiles());
        });
    }

    private boolean cached(Pattern pattern) {
        return maker.cached(PatternRecipe.fileName(pattern));
    }
}
