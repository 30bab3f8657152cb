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

    private volatile int nodesBetweenChecks = NODES_BETWEEN_CHECKS;
    private volatile Phase phase;
    private long setUpNanos;

    /**
     * A stretch of the call with limits of its own, within those of the outer phase. The outermost is the call itself.
     *
     * @param deadline counted from the beginning of the call, and never later than the outer phase's
     */
    private record Phase(
            @Nullable Phase outer, long deadline, @Nullable BooleanSupplier over) {}

    /** Unwinds a phase. It is no {@link Stopped}, for the call goes on. */
    private static final class PhaseOver extends RuntimeException {
        final Phase phase;

        PhaseOver(Phase phase) {
            super(null, null, false, false);
            this.phase = phase;
        }
    }

    /** Interrupting the thread that makes a budget ends it. */
    public Budget(Machine machine, long maxNodes, long maxNanos) {
        this.machine = machine;
        this.maxNodes = maxNodes;
        phase = new Phase(null, maxNanos, null);
    }

    public static Budget unlimited(Machine machine) {
        return new Budget(machine, Long.MAX_VALUE, Long.MAX_VALUE);
    }

    public Machine machine() {
        return machine;
    }

    /** Throws if no more work is allowed, or if a phase is over. */
    public void check() {
        if (generated.get() >= maxNodes) {
            throw new Stopped(Limit.NODES);
        }
        checkTime();
        for (Phase each = phase; each != null; each = each.outer) {
            if (each.over != null && each.over.getAsBoolean()) {
                throw new PhaseOver(each);
            }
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
            Phase late = phase;
            while (late.outer != null && late.outer.deadline == late.deadline) {
                late = late.outer;
            }
            throw late.outer == null ? new Stopped(Limit.TIME) : new PhaseOver(late);
        }
    }

    public boolean hasDeadline() {
        return phase.deadline != Long.MAX_VALUE;
    }

    public long nanosLeft() {
        return phase.deadline - (System.nanoTime() - began);
    }

    /** Runs a phase, which is broken off after some more nodes or some more time. */
    public void within(long nodes, long nanos, Runnable work) {
        long before = generated();
        long deadline = nanos == Long.MAX_VALUE ? phase.deadline : phase.deadline - Math.max(0, nanosLeft() - nanos);
        run(new Phase(phase, deadline, () -> generated() - before >= nodes), work);
    }

    /**
     * Runs a phase, and returns whether it ended by itself. It is broken off at the first check at which a condition
     * holds. Any of the phase's threads may test the condition.
     */
    public boolean until(BooleanSupplier over, Runnable work) {
        return run(new Phase(phase, phase.deadline, over), work);
    }

    @SuppressWarnings("ReferenceEquality") // two phases with equal limits are still two
    private boolean run(Phase inner, Runnable work) {
        Phase outer = phase;
        phase = inner;
        try {
            work.run();
            return true;
        } catch (PhaseOver over) {
            if (over.phase != inner) {
                throw over;
            }
            return false;
        } finally {
            phase = outer;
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
