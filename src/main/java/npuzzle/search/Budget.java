package npuzzle.search;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import npuzzle.feedback.Limit;
import npuzzle.machine.Machine;
import npuzzle.machine.Stopped;
import org.jspecify.annotations.Nullable;

/** One call's limits, and the work done against them by all threads. It throws {@link Stopped} to end the call. */
public final class Budget {
    private static final int NODES_BETWEEN_CHECKS = 2048;

    private final Machine machine;
    private final Thread caller = Thread.currentThread();
    private final long began = System.nanoTime();
    private final long maxNodes;
    private final AtomicLong expanded = new AtomicLong();
    private final AtomicLong generated = new AtomicLong();

    /** Counted from the beginning of the call. */
    private volatile long deadline;

    private volatile int nodesBetweenChecks = NODES_BETWEEN_CHECKS;
    private volatile @Nullable BooleanSupplier phaseIsOver;
    private long setUpNanos;

    /** Unwinds a phase. It is no {@link Stopped}, for the call goes on. */
    private static final class PhaseOver extends RuntimeException {
        PhaseOver() {
            super(null, null, false, false);
        }
    }

    /** Interrupting the thread that makes a budget ends it. */
    public Budget(Machine machine, long maxNodes, long maxNanos) {
        this.machine = machine;
        this.maxNodes = maxNodes;
        deadline = maxNanos;
    }

    public static Budget unlimited(Machine machine) {
        return new Budget(machine, Long.MAX_VALUE, Long.MAX_VALUE);
    }

    public Machine machine() {
        return machine;
    }

    /** Throws if no more work is allowed, or if the phase that {@link #until} runs is over. */
    public void check() {
        if (generated.get() >= maxNodes) {
            throw new Stopped(Limit.NODES);
        }
        checkTime();
        BooleanSupplier over = phaseIsOver;
        if (over != null && over.getAsBoolean()) {
            throw new PhaseOver();
        }
    }

    public void count(long moreExpanded, long moreGenerated) {
        expanded.addAndGet(moreExpanded);
        generated.addAndGet(moreGenerated);
    }

    public long nodesLeft() {
        return maxNodes - generated.get();
    }

    /** How many nodes an engine may generate before it calls {@link #check} again. */
    public int nodesUntilCheck() {
        return (int) Math.min(nodesBetweenChecks, nodesLeft());
    }

    /** For nodes that may each take long, as under a plug-in. */
    void checkEveryNode() {
        nodesBetweenChecks = 1;
    }

    /** Throws if the time is up or the caller was interrupted. */
    public void checkTime() {
        if (caller.isInterrupted()) {
            throw new Stopped(Limit.INTERRUPT);
        }
        if (nanosLeft() <= 0) {
            throw new Stopped(Limit.TIME);
        }
    }

    public boolean hasDeadline() {
        return deadline != Long.MAX_VALUE;
    }

    public long nanosLeft() {
        return deadline - (System.nanoTime() - began);
    }

    /** Gives one phase some of the time that is left. When only that is up, the phase ends and the call goes on. */
    public void within(long nanos, Runnable phase) {
        long ofTheCall = deadline;
        deadline = ofTheCall - Math.max(0, nanosLeft() - nanos);
        try {
            phase.run();
        } catch (Stopped stop) {
            if (stop.reason() != Limit.TIME || deadline == ofTheCall) {
                throw stop;
            }
        } finally {
            deadline = ofTheCall;
        }
    }

    /**
     * Runs a phase, and returns whether it ended by itself. It is broken off at the first check at which a condition
     * holds. Any of the phase's threads may test the condition.
     */
    public boolean until(BooleanSupplier over, Runnable phase) {
        BooleanSupplier outer = phaseIsOver;
        phaseIsOver = over;
        try {
            phase.run();
            return true;
        } catch (PhaseOver e) {
            return false;
        } finally {
            phaseIsOver = outer;
        }
    }

    /** Runs a table build, whose time counts against the limit but is not search time. */
    public <T> T setUp(Supplier<T> build) {
        long before = System.nanoTime();
        try {
            return build.get();
        } finally {
            setUpNanos += System.nanoTime() - before;
        }
    }

    public long expanded() {
        return expanded.get();
    }

    public long generated() {
        return generated.get();
    }

    public long searchNanos() {
        return System.nanoTime() - began - setUpNanos;
    }
}
