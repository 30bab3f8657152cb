package npuzzle.pattern;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import npuzzle.heuristic.Heuristic;
import org.jspecify.annotations.Nullable;

/**
 * A heuristic that is made from tables. A search begins with a weak and cheap tier, and gets a stronger one when that
 * has become worth its price. The {@link TableCache} decides which tiers are in memory.
 *
 * @param <H> the heuristic, in the form that its search wants
 */
public final class Tier<H> {
    /** Puts a heuristic together, given the words of each recipe's table. */
    public interface Assembly<H> {
        H from(Function<Recipe, long[]> tables);
    }

    final List<? extends Recipe> recipes;
    final Assembly<H> assembly;
    final boolean keptWhenIdle;
    private final String name;

    /** The time that searches have spent without this tier, since it was last dropped or did not fit. */
    final AtomicLong nanosMissed = new AtomicLong();

    // The cache writes these under its lock.
    volatile @Nullable H heuristic;

    @Nullable
    Future<Optional<H>> order;

    int pins;

    /** A tier that is not kept when idle leaves the memory as soon as another is loaded. */
    public Tier(String name, List<? extends Recipe> recipes, Assembly<H> assembly, boolean keptWhenIdle) {
        this.name = name;
        this.recipes = recipes;
        this.assembly = assembly;
        this.keptWhenIdle = keptWhenIdle;
    }

    /** A tier that needs no table, and so is always ready. */
    static Tier<Heuristic> of(Heuristic computed) {
        Tier<Heuristic> tier = new Tier<>(computed.name(), List.of(), tables -> computed, true);
        tier.heuristic = computed;
        return tier;
    }

    /** The heuristic's name in records and notes. */
    public String name() {
        return name;
    }

    /** The heuristic, if its tables are in memory. */
    public @Nullable H heuristic() {
        return heuristic;
    }

    /** Adds time that a search spent without this tier, and returns the sum. */
    public long missedFor(long nanos) {
        return nanosMissed.addAndGet(nanos);
    }
}
