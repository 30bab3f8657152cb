package npuzzle.pattern;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import npuzzle.board.Board;
import npuzzle.machine.Machine;
import npuzzle.machine.Memory;
import npuzzle.machine.Stopped;
import npuzzle.machine.Waiting;
import npuzzle.machine.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Finds tables: in memory, else in the cache folder, else by building them. Any thread may ask. The work is done on a
 * thread of the store's own, so it goes on when whoever asked stops waiting.
 */
public final class TableStore {
    /** Smaller tables are built in passing, and are worth neither a file nor a note. */
    private static final int MIN_BYTES_STORED = 100_000;

    // Rough costs, which decide only when a table is worth getting.
    private static final double NANOS_TO_BUILD_AN_ARRANGEMENT = 15;
    private static final double NANOS_TO_LOAD_AN_ARRANGEMENT = 0.25;
    private static final int INDEX_BYTES_PER_CELL_SET = 48;

    private final Machine machine;
    private final @Nullable TableFiles files;
    private final Map<Integer, Layout> layouts = new ConcurrentHashMap<>();
    private final Map<Layout, Order> orders = new ConcurrentHashMap<>();
    private final Map<String, Table> tables = new ConcurrentHashMap<>();

    /** Its one thread alone uses the rest. */
    private @Nullable Executor fetcher;

    private final Map<String, TableIndex> indexes = new HashMap<>();
    private final Memory.Lease memory;
    private boolean writable = true;

    /** Tables that have been asked for. */
    public static final class Order {
        private final CountDownLatch ended = new CountDownLatch(1);
        private volatile @Nullable Database database;
        private volatile @Nullable Throwable failure;

        public boolean done() {
            return ended.getCount() == 0;
        }

        /**
         * The tables, unless they do not fit in memory.
         *
         * @param check is called now and then, and may throw to stop waiting
         */
        public Optional<Database> await(Runnable check) {
            Waiting.until(millis -> ended.await(millis, TimeUnit.MILLISECONDS), check);
            if (failure != null) {
                throw new IllegalStateException("a table could not be made: " + failure, failure);
            }
            return Optional.ofNullable(database);
        }
    }

    /** With no files, tables last only as long as this store. */
    public TableStore(Machine machine, @Nullable TableFiles files) {
        this.machine = machine;
        this.files = files;
        memory = machine.memory().lease();
    }

    public Layout layout(Board goal, Strength strength) {
        int key = (goal.size().hashCode() * Layout.MAX_CELLS + goal.blank()) * 2 + strength.ordinal();
        Layout known = layouts.get(key);
        return known != null
                ? known
                : layouts.computeIfAbsent(key, unused -> new Layout(goal.size(), goal.blank(), strength));
    }

    /** The database if it is in memory already. */
    public @Nullable Database held(Layout layout) {
        Order order = orders.get(layout);
        return order == null ? null : order.database;
    }

    /** Whether an order has shown that the tables do not fit in memory. */
    public boolean tooLarge(Layout layout) {
        Order order = orders.get(layout);
        return order != null && order.done() && order.await(() -> {}).isEmpty();
    }

    /** About how long an {@link #order} would take on one thread. */
    public long nanosToFetch(Layout layout) {
        double nanos = 0;
        for (Block block : layout.blocks()) {
            if (!tables.containsKey(block.name())) {
                boolean cached = files != null && files.has(block);
                nanos += block.arrangements() * (cached ? NANOS_TO_LOAD_AN_ARRANGEMENT : NANOS_TO_BUILD_AN_ARRANGEMENT);
            }
        }
        return (long) nanos;
    }

    /** Whether every table that is worth a file has one. */
    public boolean stored(Layout layout) {
        return layout.blocks().stream().allMatch(block -> !worthStoring(block) || (files != null && files.has(block)));
    }

    /** Begins to load or build what a layout needs, unless that has been done. */
    public synchronized Order order(Layout layout) {
        Order known = orders.get(layout);
        if (known != null) {
            return known;
        }
        Order order = new Order();
        orders.put(layout, order);
        fetcher = fetcher == null ? Workers.pool(1) : fetcher;
        fetcher.execute(() -> fill(order, layout));
        return order;
    }

    private void fill(Order order, Layout layout) {
        try {
            requireRoom(layout);
            order.database = new Database(layout, this::table);
        } catch (Stopped | OutOfMemoryError e) {
            machine.noteOnce("the " + layout.strength().heuristicName()
                    + " tables do not fit in memory, so a weaker heuristic serves; more memory would be faster");
        } catch (RuntimeException | Error e) {
            order.failure = e;
        } finally {
            order.ended.countDown();
        }
    }

    /** Fails before the first table is built, not after some of them. */
    private void requireRoom(Layout layout) {
        long resident = 0;
        long scratch = 0;
        for (Block block : layout.blocks()) {
            if (!tables.containsKey(block.name())) {
                long bytes = 8L * index(block).words();
                resident += bytes;
                scratch = Math.max(scratch, files != null && files.has(block) ? 0 : scratchBytes(index(block)));
            }
        }
        if (resident + scratch > machine.memory().free()) {
            throw new Stopped(Stopped.Reason.MEMORY);
        }
    }

    private Table table(Block block) {
        Table table = tables.get(block.name());
        if (table == null) {
            TableIndex index = index(block);
            memory.take(8L * index.words());
            try {
                long[] bits = load(block, index);
                table = new Table(block, index, bits != null ? bits : build(block, index));
            } catch (RuntimeException | OutOfMemoryError e) {
                memory.take(-8L * index.words());
                throw e;
            }
            tables.put(block.name(), table);
        }
        return table;
    }

    private TableIndex index(Block block) {
        return indexes.computeIfAbsent(block.size() + "/" + block.tiles(), unused -> {
            memory.take((long) INDEX_BYTES_PER_CELL_SET
                    * Placements.setCount(block.size().cells(), block.tiles()));
            return new TableIndex(block.size(), block.tiles());
        });
    }

    private long @Nullable [] load(Block block, TableIndex index) {
        if (files == null || !files.has(block)) {
            return null;
        }
        try {
            return files.read(block, index.words());
        } catch (IOException e) {
            machine.notes().accept("cannot use " + files.file(block) + ", so it is rebuilt: " + e.getMessage());
            return null;
        }
    }

    private long[] build(Block block, TableIndex index) {
        boolean notable = worthStoring(block);
        TableFiles destination = notable && writable ? files : null;
        String task = "building a " + block.size() + " table of " + block.tiles() + " tiles";
        long[] bits;
        try (Memory.Lease scratch = machine.memory().lease()) {
            scratch.take(scratchBytes(index));
            if (notable) {
                machine.notes()
                        .accept(task + ": " + Math.round(8e-5 * index.words()) / 10.0 + " MB, "
                                + (destination == null ? "for this run only" : "kept in " + destination.file(block)));
            }
            bits = new TableBuilder(block, index)
                    .build(machine.workers(), share -> machine.progress().accept(task, share));
        } finally {
            machine.progress().accept(task, 1.0);
        }
        if (destination != null) {
            try {
                destination.write(block, bits);
            } catch (IOException e) {
                writable = false;
                machine.notes()
                        .accept("cannot write the table cache (" + e.getMessage()
                                + "), so the next run builds again; choose another cache folder");
            }
        }
        return bits;
    }

    private static boolean worthStoring(Block block) {
        return block.arrangements() / 8 >= MIN_BYTES_STORED;
    }

    private static long scratchBytes(TableIndex index) {
        return 8L * (TableBuilder.COPIES - 1) * index.words()
                + 4L * Placements.maxSlides() * index.placements().count();
    }
}
