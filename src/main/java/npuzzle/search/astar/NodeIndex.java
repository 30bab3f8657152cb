package npuzzle.search.astar;

import npuzzle.machine.Exhausted;
import npuzzle.machine.Memory;

/**
 * From a board to its node, by open addressing. A slot holds the node's number plus one; the bits above that hold more
 * of the hash, so that a probe seldom has to fetch a board to reject it.
 */
final class NodeIndex {
    static final int ABSENT = -1;

    private static final int MAX_SLOTS = 1 << 30;

    private final Nodes nodes;
    private final Memory.Lease memory;
    private int[] slots = new int[64];

    NodeIndex(Nodes nodes, Memory.Lease memory) {
        this.nodes = nodes;
        this.memory = memory;
    }

    int find(long[] state) {
        int hash = hash(state);
        int mask = slots.length - 1;
        for (int at = hash & mask; slots[at] != 0; at = (at + 1) & mask) {
            int node = (slots[at] & mask) - 1;
            if (((slots[at] ^ hash) & ~mask) == 0 && nodes.holds(node, state)) {
                return node;
            }
        }
        return ABSENT;
    }

    /** Stores a board that is not there yet, and returns its node. */
    int add(long[] state) {
        if (nodes.size() >= slots.length / 4 * 3) {
            grow(state.length);
        }
        int node = nodes.add(state);
        place(node, hash(state));
        return node;
    }

    private void place(int node, int hash) {
        int mask = slots.length - 1;
        int at = hash & mask;
        while (slots[at] != 0) {
            at = (at + 1) & mask;
        }
        slots[at] = (hash & ~mask) | (node + 1);
    }

    private void grow(int words) {
        int length = slots.length;
        if (length == MAX_SLOTS) {
            throw new Exhausted(Exhausted.Resource.MEMORY);
        }
        memory.take(4L * length);
        slots = new int[0]; // the nodes hold all that is needed, so the old slots may go before the new ones come
        slots = new int[2 * length];
        long[] state = new long[words];
        for (int node = 0; node < nodes.size(); node++) {
            nodes.read(node, state);
            place(node, hash(state));
        }
    }

    private static int hash(long[] state) {
        long hash = mix(state[0]);
        for (int word = 1; word < state.length; word++) {
            hash = mix(hash + state[word]);
        }
        return (int) (mix(hash) >>> 32);
    }

    private static long mix(long bits) {
        return (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
    }
}
