package npuzzle.search.idastar;

import java.util.Locale;
import npuzzle.search.Budget;

/** Tells a waiting user how far a long iteration is, and how fast it goes. Any thread may report. */
final class IterationProgress implements AutoCloseable {
    private static final long NANOS_BETWEEN_REPORTS = 250_000_000;

    private final Budget budget;
    private final int bound;
    private final long began = System.nanoTime();
    private final long generatedBefore;
    private volatile long lastReport = began;

    IterationProgress(Budget budget, int bound) {
        this.budget = budget;
        this.bound = bound;
        generatedBefore = budget.generated();
    }

    void report(double share) {
        long now = System.nanoTime();
        if (now - lastReport > NANOS_BETWEEN_REPORTS) {
            lastReport = now;
            double millionsPerSecond = 1e3 * (double) (budget.generated() - generatedBefore) / (double) (now - began);
            String task = String.format(Locale.ROOT, "bound %d, %.1f M nodes/s", bound, millionsPerSecond);
            budget.machine().listener().progress(task, share);
        }
    }

    @Override
    public void close() {
        if (lastReport != began) {
            budget.machine().listener().progress("bound " + bound, 1.0);
        }
    }
}
