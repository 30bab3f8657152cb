package npuzzle.search.graph;

import java.util.Arrays;
import npuzzle.feedback.Limit;
import npuzzle.machine.Memory;
import npuzzle.machine.Stopped;
import npuzzle.search.Budget;

/**
 * A hash table from a board to its node, with open addressing. The low bits of a slot hold the node's number plus one.
 * The bits above hold more of the hash, so a probe seldom has to fetch a board to reject it. The slots lie in segments,
 * so growing leaves no garbage.
 */
final class NodeIndex {
    static final int ABSENT = -1;

    private static final int MAX_SLOTS = 1 << 30;
    private static final int SEGMENT_SHIFT = 16;
    private static final int SEGMENT_SLOTS = 1 << SEGMENT_SHIFT;
    private static final int SMALL_SLOTS = 1 << 22;
    private static final int PLACED_AT_ONCE = 256;

    private final Nodes nodes;
    private final Packing packing;
    private final Memory.Lease memory;
    private final Budget budget;
    private final long mostSmallSlots;
    private int[][] segments = {new int[256]};
    private int mask = 255;

    /** Keeps the compiler from dropping the reads of {@link #peek}. */
    @SuppressWarnings("UnusedVariable")
    private int prefetched;

    NodeIndex(Nodes nodes, Packing packing, Memory.Lease memory, Budget budget) {
        this.budget = budget;
        this.nodes = nodes;
        this.packing = packing;
        this.memory = memory;
        mostSmallSlots = Math.min(SMALL_SLOTS, budget.machine().memory().limit() / 256);
    }

    /** The node of a board with its {@link Packing#sum}, which is added if there is none. */
    int nodeOf(long[] state, long sum) {
        int hash = hash(sum);
        int at = probe(state, hash);
        if (slot(at) != 0) {
            return (slot(at) & mask) - 1;
        }
        int node = nodes.add(state);
        fill(at & mask, hash, node);
        if (node >= mask / 2 && (isSmall() || node >= mask / 4 * 3)) {
            grow();
        }
        return node;
    }

    /** The node of a board with its {@link Packing#sum}, or {@link #ABSENT}. */
    int find(long[] state, long sum) {
        return (slot(probe(state, hash(sum))) & mask) - 1;
    }

    /** Where a board's slot is, or else the free slot that it would get. */
    private int probe(long[] state, int hash) {
        int at = hash;
        for (int slot = slot(at); slot != 0; slot = slot(++at)) {
            if (((slot ^ hash) & ~mask) == 0 && nodes.holds((slot & mask) - 1, state)) {
                break;
            }
        }
        return at;
    }

    /** Reads a board's slot early. Reads that follow each other closely wait for memory together. */
    int peek(long sum) {
        return slot(hash(sum));
    }

    void keep(int peeked) {
        prefetched = peeked;
    }

    private int slot(int at) {
        return segments[(at & mask) >>> SEGMENT_SHIFT][at & mask & (SEGMENT_SLOTS - 1)];
    }

    private void place(int node, long sum) {
        int hash = hash(sum);
        int at = hash;
        while (slot(at) != 0) {
            at++;
        }
        fill(at & mask, hash, node);
    }

    private void fill(int at, int hash, int node) {
        segments[at >>> SEGMENT_SHIFT][at & (SEGMENT_SLOTS - 1)] = (hash & ~mask) | (node + 1);
    }

    /** While it takes little of the memory, the index grows early and fourfold, which saves probing and refilling. */
    private boolean isSmall() {
        return mask < mostSmallSlots;
    }

    /** The nodes hold all that is needed, so the slots are simply wiped and filled again. */
    private void grow() {
        if (mask + 1 == MAX_SLOTS) {
            throw new Stopped(Limit.MEMORY);
        }
        int kept = mask + 1 < SEGMENT_SLOTS ? 0 : segments.length;
        int factor = isSmall() ? 4 : 2;
        memory.take(4L * (factor - 1) * (mask + 1));
        mask = factor * (mask + 1) - 1;
        segments = Arrays.copyOf(segments, (mask >>> SEGMENT_SHIFT) + 1);
        for (int i = 0; i < segments.length; i++) {
            budget.checkTime(); // Growing a large index takes seconds.
            if (i < kept) {
                Arrays.fill(segments[i], 0);
            } else {
                segments[i] = new int[Math.min(mask + 1, SEGMENT_SLOTS)];
            }
        }
        long[] state = new long[packing.words()];
        long[] sums = new long[PLACED_AT_ONCE];
        for (int first = 0; first < nodes.size(); first += PLACED_AT_ONCE) {
            if (first % (PLACED_AT_ONCE << 8) == 0) {
                budget.checkTime();
            }
            placeAll(first, Math.min(PLACED_AT_ONCE, nodes.size() - first), state, sums);
        }
    }

    private void placeAll(int first, int count, long[] state, long[] sums) {
        for (int i = 0; i < count; i++) {
            nodes.read(first + i, state);
            sums[i] = packing.sum(state);
        }
        int read = 0;
        for (int i = 0; i < count; i++) {
            read |= peek(sums[i]);
        }
        keep(read);
        for (int i = 0; i < count; i++) {
            place(first + i, sums[i]);
        }
    }

    private static int hash(long sum) {
        return (int) (((sum ^ (sum >>> 32)) * 0x9E3779B97F4A7C15L) >>> 32);
    }
}
