package npuzzle.search;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import npuzzle.machine.Exhausted;
import npuzzle.machine.Machine;

/** One puzzle's limits, and the work done against them by all threads. */
public final class Budget {
    private static final int NODES_BETWEEN_CHECKS = 2048;

    private final Machine machine;
    private final long began = System.nanoTime();
    private final long maxNodes;
    private final AtomicLong expanded = new AtomicLong();
    private final AtomicLong generated = new AtomicLong();
    private volatile long maxNanos;
    private long setUpNanos;

    public Budget(Machine machine, long maxNodes, long maxNanos) {
        this.machine = machine;
        this.maxNodes = maxNodes;
        this.maxNanos = maxNanos;
    }

    public Machine machine() {
        return machine;
    }

    /** Adds work, then throws {@link Exhausted} if no more is allowed. */
    public void spend(long moreExpanded, long moreGenerated) {
        count(moreExpanded, moreGenerated);
        if (generated.get() >= maxNodes) {
            throw new Exhausted(Exhausted.Resource.NODES);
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
        return (int) Math.min(NODES_BETWEEN_CHECKS, maxNodes - generated.get());
    }

    public void checkTime() {
        if (nanosLeft() <= 0) {
            throw new Exhausted(Exhausted.Resource.TIME);
        }
    }

    public long nanosLeft() {
        return maxNanos - (System.nanoTime() - began);
    }

    /** Brings the deadline forward, if it is further off than this. */
    public synchronized void endWithin(long nanos) {
        maxNanos -= Math.max(0, nanosLeft() - nanos);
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
