package npuzzle.search;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import npuzzle.machine.Machine;
import npuzzle.machine.Stopped;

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
    private long setUpNanos;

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

    /** Adds work, then throws if no more is allowed. */
    public void spend(long moreExpanded, long moreGenerated) {
        count(moreExpanded, moreGenerated);
        if (generated.get() >= maxNodes) {
            throw new Stopped(Stopped.Reason.NODES);
        }
        checkTime();
    }

    /** Adds the last work of a search, which no limit should undo. */
    public void count(long moreExpanded, long moreGenerated) {
        expanded.addAndGet(moreExpanded);
        generated.addAndGet(moreGenerated);
    }

    /** How many nodes an engine may generate before it calls {@link #spend} again. */
    public int stride() {
        return (int) Math.min(nodesBetweenChecks, maxNodes - generated.get());
    }

    /** For nodes that may each take long, as under a plug-in. */
    void checkEveryNode() {
        nodesBetweenChecks = 1;
    }

    /** Throws if the time is up or the caller was interrupted. */
    public void checkTime() {
        if (caller.isInterrupted()) {
            throw new Stopped(Stopped.Reason.INTERRUPT);
        }
        if (nanosLeft() <= 0) {
            throw new Stopped(Stopped.Reason.TIME);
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
            if (stop.reason() != Stopped.Reason.TIME || deadline == ofTheCall) {
                throw stop;
            }
        } finally {
            deadline = ofTheCall;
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
