package npuzzle.search.graph;

import java.util.Arrays;
import npuzzle.board.Move;
import npuzzle.board.space.Step;
import npuzzle.feedback.Limit;
import npuzzle.machine.Memory;
import npuzzle.machine.Stopped;

/**
 * Every node that the search has made, numbered from 0: its packed board, its g, the step from its parent, and whether
 * it is closed. They lie in segments, so growing never copies them.
 */
final class Nodes {
    private static final int WORDS_PER_SEGMENT_LOG = 16;
    private static final int FIRST_CAPACITY = 16;
    private static final int CLOSED = 1;

    private final int gShift;

    /** The g of a node that has no parent yet, which is more than any path's. */
    private final int unseen;

    private final int words;
    private final int segmentShift;
    private final int segmentMask;
    private final Memory.Lease memory;
    private long[][] states = {{}};
    /** For each node, from the highest bits down: g, the step, and the closed bit. */
    private int[][] labels = {{}};

    private int size;
    private int capacity;

    Nodes(int words, int longestStep, Memory.Lease memory) {
        gShift = 1 + Integer.SIZE - Integer.numberOfLeadingZeros(Step.of(Move.RIGHT, longestStep));
        unseen = -1 >>> gShift;
        this.words = words;
        this.memory = memory;
        segmentShift = WORDS_PER_SEGMENT_LOG - (31 - Integer.numberOfLeadingZeros(words));
        segmentMask = (1 << segmentShift) - 1;
    }

    int size() {
        return size;
    }

    int add(long[] state) {
        if (size == capacity) {
            grow();
        }
        long[] segment = states[size >>> segmentShift];
        int at = (size & segmentMask) * words;
        segment[at] = state[0];
        for (int word = 1; word < words; word++) {
            segment[at + word] = state[word];
        }
        labels[size >>> segmentShift][size & segmentMask] = unseen << gShift;
        return size++;
    }

    void read(int node, long[] state) {
        long[] segment = states[node >>> segmentShift];
        int at = (node & segmentMask) * words;
        state[0] = segment[at];
        for (int word = 1; word < words; word++) {
            state[word] = segment[at + word];
        }
    }

    /** Reads a node early, as {@link NodeIndex#peek} does a slot. */
    int peek(int node) {
        return label(node) | (int) states[node >>> segmentShift][(node & segmentMask) * words];
    }

    boolean holds(int node, long[] state) {
        int at = (node & segmentMask) * words;
        long[] segment = states[node >>> segmentShift];
        return segment[at] == state[0] && (words == 1 || Arrays.equals(segment, at, at + words, state, 0, words));
    }

    /** Records a node's cost and the step from its parent. A cost that the label has no room for ends the search. */
    void link(int node, int g, int step) {
        if (g >= unseen) {
            throw new Stopped(Limit.MEMORY);
        }
        int[] segment = labels[node >>> segmentShift];
        segment[node & segmentMask] = g << gShift | step << 1 | (segment[node & segmentMask] & CLOSED);
    }

    void flipClosed(int node) {
        labels[node >>> segmentShift][node & segmentMask] ^= CLOSED;
    }

    boolean isNew(int node) {
        return label(node) >>> gShift == unseen;
    }

    boolean isClosed(int node) {
        return (label(node) & CLOSED) != 0;
    }

    int g(int node) {
        int g = label(node) >>> gShift;
        return g == unseen ? Integer.MAX_VALUE : g;
    }

    int step(int node) {
        return (label(node) & ((1 << gShift) - 1)) >>> 1;
    }

    private int label(int node) {
        return labels[node >>> segmentShift][node & segmentMask];
    }

    /** The first segment doubles up to full length, so that a small search stays small. */
    private void grow() {
        int segment = capacity >>> segmentShift;
        int added = Math.min(Math.max(capacity, FIRST_CAPACITY), segmentMask + 1);
        memory.take(added * (8L * words + 4));
        capacity += added;
        if (segment == states.length) {
            states = Arrays.copyOf(states, 2 * segment);
            labels = Arrays.copyOf(labels, 2 * segment);
        }
        states[segment] = segment == 0 ? Arrays.copyOf(states[0], capacity * words) : new long[added * words];
        labels[segment] = segment == 0 ? Arrays.copyOf(labels[0], capacity) : new int[added];
    }
}
