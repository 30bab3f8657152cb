package npuzzle.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.machine.Machine;
import org.junit.jupiter.api.Test;

class TableStoreTest {
    private static final Board CORNER = Board.parse("0 1 2/3 4 5/6 7 8/9 10 11");
    private static final Board INSIDE = Board.parse("1 2 3/4 0 5/6 7 8/9 10 11");

    private final Machine machine = Solving.machine(1);
    private final TableStore store = new TableStore(machine, null);

    @Test
    void onlyTheLatestVariedTablesTakeMemory() {
        Layout first = fetch(CORNER, PatternTier.VARIED);
        long free = machine.memory().free();
        fetch(INSIDE, PatternTier.VARIED);
        assertThat(store.held(first)).isNull();
        assertThat(store.nanosToFetch(first)).isPositive();
        fetch(CORNER, PatternTier.VARIED);
        assertThat(machine.memory().free()).isEqualTo(free);
    }

    @Test
    void tablesThatAnotherGradeUsesStay() {
        Layout small = fetch(CORNER, PatternTier.SMALL);
        fetch(CORNER, PatternTier.VARIED);
        fetch(INSIDE, PatternTier.VARIED);
        assertThat(store.held(small)).isNotNull();
        assertThat(store.nanosToFetch(small)).isZero();
    }

    @Test
    void tablesThatAProofIsUsingStayUntilItEnds() {
        Layout first = fetch(CORNER, PatternTier.VARIED);
        store.keeping(first, () -> fetch(INSIDE, PatternTier.VARIED));
        assertThat(store.held(first)).isNotNull();
        fetch(Board.parse("1 0 2/3 4 5/6 7 8/9 10 11"), PatternTier.VARIED);
        assertThat(store.held(first)).isNull();
    }

    private Layout fetch(Board goal, PatternTier tier) {
        Layout layout = store.layout(goal, tier);
        assertThat(store.order(layout).await(() -> {})).isPresent();
        return layout;
    }
}
