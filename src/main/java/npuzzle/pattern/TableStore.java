package npuzzle.pattern;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import npuzzle.board.Board;
import npuzzle.machine.Exhausted;
import npuzzle.machine.Machine;
import npuzzle.machine.Memory;
import org.jspecify.annotations.Nullable;

/** Finds tables: in memory, else in the cache folder, else by building them. Any thread may ask. */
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
    private final Map<Layout, Database> databases = new ConcurrentHashMap<>();
    private final Map<String, Table> tables = new ConcurrentHashMap<>();

    /** Guards the rest, and lets one thread fetch at a time. */
    private final Lock fetching = new ReentrantLock();

    private final Map<String, TableIndex> indexes = new HashMap<>();
    private final Memory.Lease memory;
    private boolean writable = true;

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
        return databases.get(layout);
    }

    /** About how long {@link #fetch} would take on one thread. */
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

    /**
     * Loads or builds what a layout needs. Throws {@link Exhausted} if that does not fit in memory.
     *
     * @param checkpoint is called now and then, and may throw to give up
     */
    public Database fetch(Layout layout, Runnable checkpoint) {
        try {
            while (!fetching.tryLock(20, TimeUnit.MILLISECONDS)) {
                checkpoint.run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Exhausted(Exhausted.Resource.TIME);
        }
        try {
            if (!databases.containsKey(layout)) {
                requireRoom(layout);
            }
            return databases.computeIfAbsent(layout, unused -> new Database(layout, block -> table(block, checkpoint)));
        } finally {
            fetching.unlock();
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
            throw new Exhausted(Exhausted.Resource.MEMORY);
        }
    }

    private Table table(Block block, Runnable checkpoint) {
        Table table = tables.get(block.name());
        if (table == null) {
            checkpoint.run();
            TableIndex index = index(block);
            memory.take(8L * index.words());
            try {
                long[] bits = load(block, index);
                table = new Table(block, index, bits != null ? bits : build(block, index, checkpoint));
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

    private long[] build(Block block, TableIndex index, Runnable checkpoint) {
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
            bits = new TableBuilder(block, index).build(machine.workers(), share -> {
                checkpoint.run();
                machine.progress().accept(task, share);
            });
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
                                + "), so the next run builds again; NPUZZLE_CACHE moves it");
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
