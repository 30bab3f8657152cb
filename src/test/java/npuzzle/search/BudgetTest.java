package npuzzle.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import npuzzle.Solving;
import npuzzle.machine.Stopped;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private final Budget budget = Budget.unlimited(Solving.machine(1));

    @Test
    void anOuterCapEndsAnInnerPhaseToo() {
        budget.within(10, Long.MAX_VALUE, () -> {
            budget.until(() -> budget.generated() == 1000, this::workForEver);
            budget.count(0, 1000);
        });
        assertThat(budget.generated()).isEqualTo(10);
    }

    @Test
    void anInnerCapLeavesTheOuterPhaseGoing() {
        budget.within(10, Long.MAX_VALUE, () -> {
            budget.within(3, Long.MAX_VALUE, this::workForEver);
            assertThat(budget.generated()).isEqualTo(3);
            workForEver();
        });
        assertThat(budget.generated()).isEqualTo(10);
    }

    @Test
    void onlyTheCallsOwnDeadlineStopsIt() {
        budget.within(Long.MAX_VALUE, 1000, () -> budget.until(() -> false, this::workForEver));
        assertThat(budget.hasDeadline()).isFalse();
        Budget hurried = new Budget(budget.machine(), Long.MAX_VALUE, 0);
        assertThatThrownBy(() -> hurried.within(Long.MAX_VALUE, 1000, hurried::check))
                .isInstanceOf(Stopped.class);
    }

    private void workForEver() {
        while (true) {
            budget.count(0, 1);
            budget.check();
        }
    }
}
