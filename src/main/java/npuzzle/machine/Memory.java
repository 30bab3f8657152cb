package npuzzle.machine;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;
import npuzzle.feedback.Limit;

/** The bytes that all searches and tables together may hold. Each asks before it allocates. */
public final class Memory {
    private static final long KEPT_FOR_THE_PROGRAM = 16 << 20;

    private final long limit;
    private final AtomicLong free;

    private final ReadWriteLock sharing = new ReentrantReadWriteLock();
    private final AtomicLong begun = new AtomicLong();
    private final AtomicLong ended = new AtomicLong();
    private volatile BooleanSupplier reclaim = () -> false;

    /** Allows a number of bytes, or what the heap can safely give if that is less. */
    public Memory(long limit) {
        long heap = Runtime.getRuntime().maxMemory();
        this.limit = Math.min(limit, Math.max(heap / 4, heap / 4 * 3 - KEPT_FOR_THE_PROGRAM));
        free = new AtomicLong(this.limit);
    }

    /** What is free while nothing is held. Unlike {@link #free}, it does not depend on the instant. */
    public long limit() {
        return limit;
    }

    /**
     * Runs a search that may fill the memory. If it runs out beside others of its kind, it runs once more, alone.
     *
     * @param whileWaiting is called now and then, and may throw to give up
     */
    public void share(Runnable search, Runnable whileWaiting) {
        long endedBefore = ended.get();
        try {
            runUnder(sharing.readLock(), search, whileWaiting);
        } catch (Stopped stop) {
            boolean hadCompany = begun.get() - endedBefore > 1;
            if (stop.reason() != Limit.MEMORY || !hadCompany) {
                throw stop;
            }
            runUnder(sharing.writeLock(), search, whileWaiting);
        }
    }

    private void runUnder(Lock lock, Runnable search, Runnable whileWaiting) {
        Waiting.until(millis -> lock.tryLock(millis, TimeUnit.MILLISECONDS), whileWaiting);
        try {
            begun.incrementAndGet();
            search.run();
        } finally {
            ended.incrementAndGet();
            lock.unlock();
        }
    }

    /** Names a way to free some memory, which is tried before a lease is refused. It returns whether it freed any. */
    public void whenShort(BooleanSupplier freeSome) {
        reclaim = freeSome;
    }

    public long free() {
        return free.get();
    }

    public Lease lease() {
        return new Lease();
    }

    /** One user's share, for one thread. Closing it gives everything back. */
    public final class Lease implements AutoCloseable {
        private long held;

        /** Takes more, or throws {@link Stopped}. A negative number gives some back. */
        public void take(long bytes) {
            while (free.getAndUpdate(left -> left < bytes ? left : left - bytes) < bytes) {
                if (bytes > limit || !reclaim.getAsBoolean()) {
                    throw new Stopped(Limit.MEMORY);
                }
            }
            held += bytes;
        }

        @Override
        public void close() {
            take(-held);
        }
    }
}
