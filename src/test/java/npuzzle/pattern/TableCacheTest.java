package npuzzle.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import npuzzle.Rules;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.feedback.Listener;
import npuzzle.heuristic.Heuristic;
import npuzzle.machine.Machine;
import npuzzle.machine.Memory;
import npuzzle.machine.Workers;
import npuzzle.search.Budget;
import npuzzle.search.Resources;
import npuzzle.search.SearchContext;
import npuzzle.search.TableSupply;
import npuzzle.search.auto.Auto;
import org.junit.jupiter.api.Test;

class TableCacheTest {
    private static final Board CORNER = Board.parse("0 1 2/3 4 5/6 7 8/9 10 11");
    private static final Board EDGE = Board.parse("1 0 2/3 4 5/6 7 8/9 10 11");
    private static final Board INSIDE = Board.parse("1 2 3/4 0 5/6 7 8/9 10 11");

    private final Machine machine = Solving.machine(1);
    private final Resources resources = Resources.of(machine, null);
    private final TableCache cache = resources.cache();

    @Test
    void onlyTheLatestVariedTablesTakeMemory() {
        Tier<?> first = fetch(CORNER, PartitionSet.VARIED);
        long free = machine.memory().free();
        fetch(INSIDE, PartitionSet.VARIED);
        assertThat(first.heuristic()).isNull();
        assertThat(cache.nanosToFetch(first)).isPositive();
        fetch(CORNER, PartitionSet.VARIED);
        assertThat(machine.memory().free()).isEqualTo(free);
    }

    @Test
    void tablesThatAnotherTierSharesStay() {
        Tier<?> small = fetch(CORNER, PartitionSet.SMALL);
        fetch(CORNER, PartitionSet.VARIED);
        fetch(INSIDE, PartitionSet.VARIED);
        assertThat(small.heuristic()).isNotNull();
        assertThat(cache.nanosToFetch(small)).isZero();
    }

    @Test
    void aPinnedTierStaysUntilItIsUnpinned() {
        Tier<?> first = fetch(CORNER, PartitionSet.VARIED);
        cache.pin(first);
        fetch(INSIDE, PartitionSet.VARIED);
        assertThat(first.heuristic()).isNotNull();
        cache.unpin(first);
        fetch(EDGE, PartitionSet.VARIED);
        assertThat(first.heuristic()).isNull();
    }

    @Test
    void aSearchThatNeedsMemoryEvictsTheIdleTierThatWasUsedLongestAgo() {
        Tier<?> older = fetch(CORNER, PartitionSet.SMALL);
        Tier<?> newer = fetch(INSIDE, PartitionSet.SMALL);
        try (Memory.Lease search = machine.memory().lease()) {
            search.take(machine.memory().free() + 1);
        }
        assertThat(older.heuristic()).isNull();
        assertThat(newer.heuristic()).isNotNull();
    }

    @Test
    void aShortageOfMemoryIsForgottenOnceItHasPassed() {
        try (Memory.Lease search = machine.memory().lease()) {
            search.take(machine.memory().free());
            assertThat(heuristic(CORNER, PartitionSet.SMALL).name()).isEqualTo("linear-conflict");
        }
        assertThat(heuristic(CORNER, PartitionSet.SMALL).name()).isEqualTo("pdb");
    }

    /** Each goal has tables of its own, and only a few of them fit at once. */
    @Test
    void callsAtOnceInLittleMemoryAreRightAndGiveEveryByteBack() throws InterruptedException, ExecutionException {
        Machine small = new Machine(new Workers(2), new Memory(3_000_000), Listener.SILENT);
        Resources shared = Resources.of(small, null);
        Random random = new Random(1);
        List<Callable<Boolean>> calls = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            Rules rules = new Rules(3, new Rules(3, "", false).walk("aabbccdd_", 30, random), false);
            String start = rules.walk(rules.goal(), 12, random);
            calls.add(() -> {
                try (TableSupply tables = new TableSupply(shared, Budget.unlimited(small))) {
                    SearchContext context = SearchContext.of(rules.problem(start), Solving.OPTIMAL, null, tables);
                    new Auto().search(context);
                    return context.incumbent().cost() == rules.cheapest(start).cost();
                }
            });
        }
        for (Future<Boolean> right : Workers.pool(4).invokeAll(calls)) {
            assertThat(right.get()).isTrue();
        }
        try (Memory.Lease all = small.memory().lease()) {
            all.take(small.memory().limit());
        }
    }

    private Tier<?> fetch(Board goal, PartitionSet set) {
        assertThat(heuristic(goal, set)).isInstanceOf(PatternDatabase.class);
        return resources.patterns().of(goal, set);
    }

    private Heuristic heuristic(Board goal, PartitionSet set) {
        try (TableSupply tables = new TableSupply(resources, Budget.unlimited(machine))) {
            return tables.patternDatabase(goal, set);
        }
    }
}
