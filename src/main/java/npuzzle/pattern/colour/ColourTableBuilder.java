package npuzzle.pattern.colour;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import npuzzle.machine.Workers;

/**
 * Breadth-first search over a whole space, with no queue: each round scans the table for the last round's distance.
 * Threads need no locks, for all that write to one entry in a round write the same byte.
 */
final class ColourTableBuilder {
    /** The distance of an entry that is at least this far, or out of reach. */
    private static final int FAR = 255;

    private static final VarHandle EIGHT_ENTRIES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long LOW_BITS = 0x7F * EACH_BYTE;
    private static final int ENTRIES_IN_A_TASK = 1 << 16;
    private static final int MARKED_AT_ONCE = 256;

    private final ColourSpace space;
    private final byte[] table;
    private final AtomicLong expanded = new AtomicLong();

    /** The table has a byte for each entry, and is a whole number of longs. */
    ColourTableBuilder(ColourSpace space, byte[] table) {
        this.space = space;
        this.table = table;
    }

    void build(Workers workers, DoubleConsumer progress) {
        Arrays.fill(table, (byte) FAR);
        space.goals(entry -> table[entry] = 0);
        long before = -1;
        for (int distance = 0; distance + 1 < FAR && expanded.get() > before; distance++) {
            before = expanded.get();
            int round = distance;
            workers.forEach((table.length - 1) / ENTRIES_IN_A_TASK + 1, () -> new Expander(round, progress));
        }
    }

    /** One thread's part in one round. */
    private final class Expander implements IntConsumer {
        private final int distance;
        private final DoubleConsumer progress;
        private final ColourSpace.Neighbours neighbours = space.neighbours();
        private final int[] reached = new int[MARKED_AT_ONCE + 8 * ColourSpace.Neighbours.MOST];

        Expander(int distance, DoubleConsumer progress) {
            this.distance = distance;
            this.progress = progress;
        }

        @Override
        public void accept(int task) {
            int end = Math.min(table.length, (task + 1) * ENTRIES_IN_A_TASK);
            int waiting = 0;
            int found = 0;
            for (int first = task * ENTRIES_IN_A_TASK; first < end; first += 8) {
                for (long due = due(first); due != 0; due &= due - 1) {
                    waiting = neighbours.write(first + Long.numberOfTrailingZeros(due) / 8, reached, waiting);
                    found++;
                }
                if (waiting >= MARKED_AT_ONCE) {
                    mark(waiting);
                    waiting = 0;
                }
            }
            mark(waiting);
            progress.accept(Math.min(0.99, (double) expanded.addAndGet(found) / table.length));
        }

        /**
         * Compares eight bytes at once. The result has the top bit set in each byte that holds this round's distance.
         */
        private long due(int first) {
            long differing = (long) EIGHT_ENTRIES.get(table, first) ^ (distance * EACH_BYTE);
            return ~(((differing & LOW_BITS) + LOW_BITS) | differing | LOW_BITS);
        }

        /** Marks many neighbours at once and without a branch, so that their waits for memory overlap. */
        private void mark(int count) {
            for (int i = 0; i < count; i++) {
                int known = table[reached[i]] & 0xFF;
                table[reached[i]] = (byte) (known - ((known + 1) >>> 8) * (FAR - distance - 1));
            }
        }
    }
}
