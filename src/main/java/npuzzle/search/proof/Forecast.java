package npuzzle.search.proof;

import npuzzle.search.Budget;

/**
 * Tells a waiting user how long a proof will take, from its sampled size and the speed so far. Any thread may update
 * it.
 */
final class Forecast implements AutoCloseable {
    private static final double SECONDS_TO_MEASURE = 1.5;
    private static final double SECONDS_WORTH_A_NOTE = 60;

    private final Budget budget;
    private final boolean recorded;
    private final long began = System.nanoTime();
    private final long expandedBefore;
    private double expected;
    private boolean noted;

    /** The work is in expansions, if the path in hand is shortest. */
    Forecast(Budget budget, double work, boolean recorded) {
        this.budget = budget;
        this.recorded = recorded;
        expected = work;
        expandedBefore = budget.expanded();
    }

    synchronized void update(int bound) {
        double done = (double) (budget.expanded() - expandedBefore);
        double seconds = (double) (System.nanoTime() - began) / 1e9;
        if (seconds < SECONDS_TO_MEASURE || done == 0) {
            return;
        }
        expected = Math.max(expected, 1.02 * done); // A sample may fall short.
        double secondsLeft = (expected - done) * seconds / done;
        double secondsInAll = seconds + secondsLeft;
        if (!noted && secondsInAll > SECONDS_WORTH_A_NOTE) {
            noted = true;
            budget.machine()
                    .listener()
                    .note("this proof will take about " + time(secondsInAll)
                            + ", or less if a shorter path turns up; "
                            + (recorded
                                    ? "with its --checkpoint it can be stopped and go on"
                                    : "--checkpoint FILE lets it be stopped and go on"));
        }
        budget.machine()
                .listener()
                .progress("bound " + bound + ", about " + time(secondsLeft) + " more", done / expected);
    }

    @Override
    public void close() {
        budget.machine().listener().progress("proof", 1.0);
    }

    private static String time(double seconds) {
        if (seconds < 100) {
            return Math.round(seconds) + " s";
        }
        if (seconds < 6000) {
            return Math.round(seconds / 60) + " min";
        }
        return seconds < 48 * 3600 ? Math.round(seconds / 360) / 10.0 + " h" : Math.round(seconds / 86_400) + " days";
    }
}
