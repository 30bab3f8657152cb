package npuzzle.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.board.Board;
import npuzzle.board.Problem;
import npuzzle.board.Size;
import npuzzle.board.space.StateSpace;
import npuzzle.feedback.BadRequest;
import npuzzle.feedback.Limit;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.machine.Stopped;
import npuzzle.machine.Waiting;
import npuzzle.pattern.PartitionSet;
import npuzzle.pattern.PatternTiers;
import npuzzle.pattern.TableCache;
import npuzzle.pattern.Tier;
import npuzzle.pattern.colour.GoalTiers;
import npuzzle.pattern.colour.LineTiers;
import org.jspecify.annotations.Nullable;

/**
 * Gives one call its tables, and keeps them pinned in the cache until it is closed. Left to itself a search begins with
 * the weakest tier, and gets a stronger one when searches have spent a fair share of that tier's price. So an easy
 * board never waits for a large table.
 */
public final class TableSupply implements AutoCloseable {
    /** A tier is ordered after this fraction of its price, for it makes the search many times faster. */
    private static final int PRICE_DIVISOR = 4;

    private final Resources resources;
    private final TableCache cache;
    private final Budget budget;
    private final List<Tier<?>> pinned = new ArrayList<>();

    /** This call does not ask for these again, but a later one may. */
    private final List<Tier<?>> tooLarge = new ArrayList<>();

    public TableSupply(Resources resources, Budget budget) {
        this.resources = resources;
        this.budget = budget;
        cache = resources.cache();
    }

    public Budget budget() {
        return budget;
    }

    public TableCache cache() {
        return cache;
    }

    public PatternTiers patterns() {
        return resources.patterns();
    }

    public MoveAutomaton automaton(Size size, int length) {
        return budget.setUp(() -> resources.automata().get(size, length, budget::checkTime));
    }

    /** The pattern database that is asked for or, if memory is short, the best heuristic that fits. */
    public Heuristic patternDatabase(Board goal, PartitionSet set) {
        Heuristic database = fetch(patterns().of(goal, set));
        if (database != null) {
            return database;
        }
        return set == PartitionSet.SMALL ? Heuristics.LINEAR_CONFLICT : patternDatabase(goal, PartitionSet.SMALL);
    }

    /**
     * Runs a search until it returns. Whenever a stronger tier has become worth its price, the search is broken off and
     * begun again with that tier's heuristic.
     *
     * @param tiers from the weakest
     */
    public <H> void upgrading(List<Tier<H>> tiers, int nanosPerNode, Consumer<H> search) {
        while (true) {
            int level = tiers.size() - 1;
            while (level > 0 && tiers.get(level).heuristic() == null) {
                level--;
            }
            H heuristic = fetch(tiers.get(level));
            if (heuristic == null) {
                throw new Stopped(Limit.MEMORY);
            }
            Runnable run = () -> search.accept(heuristic);
            Savings<H> savings = new Savings<>(tiers.subList(level + 1, tiers.size()), nanosPerNode);
            if (budget.until(savings::suffice, run)) {
                savings.update();
                return;
            }
            Tier<H> next = Objects.requireNonNull(savings.affordable);
            if (cache.nanosToFetch(next) / budget.machine().workers().threads() > budget.nanosLeft()) {
                // The tier will probably be too late for this puzzle, but it will serve later ones.
                if (budget.until(cache.order(next)::isDone, run)) {
                    return;
                }
            }
            fetch(next);
        }
    }

    /** Builds the tables that a proof of a problem may use, and returns whether they are all in files. */
    public boolean stock(Problem problem) {
        StateSpace space = StateSpace.of(problem);
        Board goal = problem.numbered().goal();
        return switch (TableKind.of(space)) {
            // A long proof can wait while the varied set loads, so that one goes to files alone.
            case PATTERNS ->
                stock(List.of(
                                patterns().of(goal, PartitionSet.SMALL),
                                patterns().of(goal, PartitionSet.LARGE)))
                        && Waiting.forResult(
                                cache.orderFiles(patterns().of(goal, PartitionSet.VARIED)), budget::checkTime);
            case LINES -> stock(LineTiers.ascending(problem.numbered(), cache));
            case GOALS -> stock(GoalTiers.ascending(space.merged(), cache));
            case NONE ->
                throw new BadRequest(
                        "there are no tables for these rules on " + problem.size()
                                + "; single moves without costs have them for up to 25 cells, and the multi-tile metric for one goal board of up to 16 cells");
        };
    }

    /** Fetches some tiers, and returns whether each of their tables that is worth a file has one. */
    private boolean stock(List<? extends Tier<?>> tiers) {
        boolean stored = true;
        for (Tier<?> tier : tiers) {
            if (fetch(tier) == null || cache.unwritable()) {
                return false;
            }
            stored &= cache.stored(tier);
            close();
        }
        return stored;
    }

    /** Unpins all tiers. */
    @Override
    public void close() {
        for (Tier<?> tier : pinned) {
            cache.unpin(tier);
        }
        pinned.clear();
    }

    /** Waits for a tier's heuristic. It is null if the tables do not fit in memory. */
    private <H> @Nullable H fetch(Tier<H> tier) {
        if (!pinned.contains(tier)) {
            cache.pin(tier);
            pinned.add(tier);
        }
        H heuristic = tier.heuristic();
        if (heuristic == null && !tooLarge.contains(tier)) {
            heuristic = budget.setUp(() -> Waiting.forResult(cache.order(tier), budget::checkTime))
                    .orElse(null);
            if (heuristic == null) {
                tooLarge.add(tier);
            }
        }
        return heuristic;
    }

    /** Credits one search's time to the stronger tiers that would have saved it. Any of its threads may update it. */
    private final class Savings<H> {
        private final List<Tier<H>> tiers;
        private final long[] thresholds;
        private final int nanosPerNode;
        private final AtomicLong nodesCredited = new AtomicLong(budget.generated());
        private volatile @Nullable Tier<H> affordable;

        Savings(List<Tier<H>> stronger, int nanosPerNode) {
            this.nanosPerNode = nanosPerNode;
            tiers = stronger.stream()
                    .takeWhile(tier -> !tooLarge.contains(tier))
                    .toList();
            thresholds = tiers.stream()
                    .mapToLong(tier -> cache.nanosToFetch(tier) / PRICE_DIVISOR)
                    .toArray();
        }

        boolean suffice() {
            update();
            return affordable != null;
        }

        void update() {
            long nodes = budget.generated();
            long nanos = (nodes - nodesCredited.getAndSet(nodes)) * nanosPerNode;
            for (int i = 0; i < thresholds.length; i++) {
                if (tiers.get(i).missedFor(nanos) >= thresholds[i]) {
                    affordable = tiers.get(i);
                }
            }
        }
    }
}
