package npuzzle.machine;

import java.util.concurrent.atomic.AtomicLong;

/** The bytes that all searches and tables together may hold. Each asks before it allocates. */
public final class Memory {
    private static final long KEPT_FOR_THE_PROGRAM = 16 << 20;

    private final AtomicLong free;

    /** Allows a number of bytes, or what the heap can safely give if that is less. */
    public Memory(long limit) {
        long heap = Runtime.getRuntime().maxMemory();
        free = new AtomicLong(Math.min(limit, Math.max(heap / 4, heap / 4 * 3 - KEPT_FOR_THE_PROGRAM)));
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

        /** Takes more, or throws {@link Exhausted}. A negative number gives some back. */
        public void take(long bytes) {
            if (free.getAndUpdate(left -> left < bytes ? left : left - bytes) < bytes) {
                throw new Exhausted(Exhausted.Resource.MEMORY);
            }
            held += bytes;
        }

        @Override
        public void close() {
            take(-held);
        }
    }
}
