package npuzzle.search.auto;

import java.util.function.BooleanSupplier;
import npuzzle.machine.Stopped;
import npuzzle.search.Budget;

/**
 * A proof for whoever can wait for it, and a path for whoever cannot.
 *
 * @param quickPath finds a good path in moments
 * @param anyPath finds a path whatever the budget says
 */
public record Fallback(Runnable proof, BooleanSupplier proved, Runnable quickPath, Runnable anyPath) {
    /** Under a deadline, a proof gets this fraction of the time before a path is secured without one. */
    private static final int FIRST_TRY_DIVISOR = 4;

    public void run(Budget budget) {
        try {
            if (budget.hasDeadline()) {
                budget.within(budget.nanosLeft() / FIRST_TRY_DIVISOR, proof);
                quickPath.run();
            }
            if (!proved.getAsBoolean()) {
                proof.run();
            }
        } catch (Stopped stop) {
            if (stop.reason() == Stopped.Reason.TIME || stop.reason() == Stopped.Reason.INTERRUPT) {
                anyPath.run();
            }
            throw stop;
        }
    }
}
