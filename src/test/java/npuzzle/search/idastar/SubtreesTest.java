package npuzzle.search.idastar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import npuzzle.Solving;
import npuzzle.board.Moves;
import npuzzle.feedback.Limit;
import npuzzle.machine.Stopped;
import npuzzle.search.Budget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class SubtreesTest {
    private static final Moves EARLY = Moves.parse("UL");
    private static final Moves LATE = Moves.parse("DR");

    private final Budget budget = Budget.unlimited(Solving.machine(2));
    private final Subtrees subtrees = new Subtrees(2);
    private final List<Moves> given = new ArrayList<>();

    @Test
    void theEarliestSubtreeWinsThoughALaterOneEndsFirst() {
        subtrees.search(budget, () -> subtree -> subtree == 1 ? LATE : afterTheOther(() -> EARLY), given::add);
        assertThat(given).containsExactly(EARLY);
    }

    @Test
    void aPathIsKeptWhenAnotherThreadMeetsTheLimit() {
        Supplier<Moves> stopping = () -> {
            throw new Stopped(Limit.TIME);
        };
        assertThatThrownBy(() -> subtrees.search(
                        budget, () -> subtree -> subtree == 1 ? LATE : afterTheOther(stopping), given::add))
                .isInstanceOf(Stopped.class);
        assertThat(given).containsExactly(LATE);
    }

    /** The search will be repeated under better tables, and its moves must not depend on when they came. */
    @Test
    void aLatePathIsDroppedWhenThePhaseIsBrokenOff() {
        Supplier<Moves> checking = () -> {
            budget.check();
            return EARLY;
        };
        assertThat(budget.until(
                        () -> true,
                        () -> subtrees.search(
                                budget, () -> subtree -> subtree == 1 ? LATE : afterTheOther(checking), given::add)))
                .isFalse();
        assertThat(given).isEmpty();
    }

    private Moves afterTheOther(Supplier<Moves> search) {
        while (subtrees.wanted(1)) {
            Thread.onSpinWait();
        }
        return search.get();
    }
}
