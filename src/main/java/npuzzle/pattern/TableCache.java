package npuzzle.pattern;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import npuzzle.machine.Machine;
import npuzzle.machine.Memory;
import npuzzle.machine.Stopped;
import npuzzle.machine.Workers;
import org.jspecify.annotations.Nullable;

/**
 * One solver's tables in memory. A search pins the {@link Tier}s that it uses. When memory runs short, the tier that
 * has been unpinned for longest is evicted, with each table that no other tier shares. Any thread may ask.
 *
 * <p>Tables are loaded and built on a thread of their own, so the work goes on when whoever asked stops waiting.
 */
public final class TableCache {
    /** A batch may bring a new goal with each board, so the tiers of only so many are remembered. */
    private static final int MOST_TIERS = 64;

    @SuppressWarnings("ArrayRecordComponent")
    private record Loaded(long[] words, Memory.Lease memory) {}

    private final Machine machine;
    private final TableMaker maker;

    /** Those that are ready or ordered, the least recently used first. */
    private final Set<Tier<?>> resident = new LinkedHashSet<>();

    /** By file name. */
    private final Map<String, Loaded> tables = new ConcurrentHashMap<>();

    private final Map<List<?>, Object> remembered = new LinkedHashMap<>(16, 0.75f, true);
    private @Nullable ExecutorService loader;

    /** With no files, tables last only as long as this cache. */
    public TableCache(Machine machine, @Nullable TableFiles files) {
        this.machine = machine;
        maker = new TableMaker(machine, files);
    }

    /** The tiers that were made under a key before, or else new ones. A key must always stand for one type. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public synchronized <T> T remember(List<?> key, Supplier<T> tiers) {
        Object known = remembered.get(key);
        if (known == null) {
            known = tiers.get();
            remembered.put(key, known);
            if (remembered.size() > MOST_TIERS) {
                remembered.remove(remembered.keySet().iterator().next());
            }
        }
        return (T) known;
    }

    /** Keeps a tier from being evicted, until it is unpinned as often as it was pinned. */
    public synchronized void pin(Tier<?> tier) {
        tier.pins++;
    }

    public synchronized void unpin(Tier<?> tier) {
        tier.pins--;
        if (resident.remove(tier)) {
            resident.add(tier);
        }
    }

    /** About how long a tier's missing tables would take to load or build, on one thread. */
    public long nanosToFetch(Tier<?> tier) {
        long nanos = 0;
        for (Recipe recipe : missing(tier)) {
            nanos += maker.hasFile(recipe) ? recipe.nanosToLoad() : recipe.nanosToBuild();
        }
        return nanos;
    }

    /** Begins to fetch a tier, unless that has been done. The result is empty if it does not fit in memory just now. */
    public synchronized <H> Future<Optional<H>> order(Tier<H> tier) {
        if (tier.order == null) {
            resident.add(tier);
            tier.order = loader().submit(() -> load(tier));
        }
        return tier.order;
    }

    /** Begins to put a tier's tables in files. It holds one at a time, and keeps none. */
    public Future<Boolean> orderFiles(Tier<?> tier) {
        return loader().submit(() -> {
            for (Recipe recipe : missing(tier)) {
                if (maker.stores(recipe)) {
                    try (Memory.Lease brief = machine.memory().lease()) {
                        maker.make(recipe, brief);
                    } catch (Stopped | OutOfMemoryError shortage) {
                        noteShortage(tier);
                        return false;
                    }
                }
            }
            return stored(tier);
        });
    }

    /** Whether each of a tier's tables that is worth a file has one. */
    public boolean stored(Tier<?> tier) {
        return tier.recipes.stream().allMatch(recipe -> !recipe.worthStoring() || maker.hasFile(recipe));
    }

    /** Whether there is a folder, and writing to it has failed. */
    public boolean unwritable() {
        return maker.unwritable();
    }

    /** Evicts the least recently used tier that is idle, and returns whether there was one. */
    public synchronized boolean evictOne() {
        for (Tier<?> tier : resident) {
            if (isIdle(tier)) {
                evict(tier);
                return true;
            }
        }
        return false;
    }

    private <H> Optional<H> load(Tier<H> tier) {
        try {
            makeRoom(tier);
            for (Recipe recipe : missing(tier)) {
                Memory.Lease memory = machine.memory().lease();
                tables.put(recipe.fileName(), new Loaded(maker.make(recipe, memory), memory));
            }
            H heuristic = tier.assembly.from(recipe ->
                    Objects.requireNonNull(tables.get(recipe.fileName())).words());
            tier.heuristic = heuristic;
            return Optional.of(heuristic);
        } catch (Stopped | OutOfMemoryError shortage) {
            evict(tier); // The shortage may pass, so a later search may order the tier again.
            noteShortage(tier);
            return Optional.empty();
        } catch (RuntimeException | Error failure) {
            evict(tier); // So may any other failure, such as a listener's.
            throw failure;
        }
    }

    /** It fails before the first table is built, and not after some of them. */
    private void makeRoom(Tier<?> tier) {
        synchronized (this) {
            for (Tier<?> other : List.copyOf(resident)) {
                if (isIdle(other) && (!other.keptWhenIdle || resident.size() > MOST_TIERS)) {
                    evict(other);
                }
            }
        }
        long kept = 0;
        long scratch = 0;
        for (Recipe recipe : missing(tier)) {
            kept += 8L * recipe.words();
            scratch = Math.max(scratch, maker.hasFile(recipe) ? 0 : recipe.scratchBytes());
        }
        try (Memory.Lease trial = machine.memory().lease()) {
            trial.take(kept + scratch);
        }
    }

    private static boolean isIdle(Tier<?> tier) {
        return tier.pins == 0 && tier.heuristic != null;
    }

    private synchronized void evict(Tier<?> tier) {
        resident.remove(tier);
        tier.heuristic = null;
        tier.order = null;
        tier.nanosMissed.set(0);
        Set<String> shared = new HashSet<>();
        resident.forEach(other -> other.recipes.forEach(recipe -> shared.add(recipe.fileName())));
        for (Recipe recipe : tier.recipes) {
            Loaded table = shared.contains(recipe.fileName()) ? null : tables.remove(recipe.fileName());
            if (table != null) {
                table.memory().close();
            }
        }
    }

    /** The recipes of the tables that are not in memory, each once. */
    private Collection<Recipe> missing(Tier<?> tier) {
        Map<String, Recipe> missing = new LinkedHashMap<>();
        for (Recipe recipe : tier.recipes) {
            if (!tables.containsKey(recipe.fileName())) {
                missing.put(recipe.fileName(), recipe);
            }
        }
        return missing.values();
    }

    private void noteShortage(Tier<?> tier) {
        machine.noteOnce("the tables of '" + tier.name()
                + "' do not fit in memory, so a weaker heuristic serves; more memory would be faster");
    }

    private synchronized ExecutorService loader() {
        loader = loader == null ? Workers.pool(1) : loader;
        return loader;
    }
}
