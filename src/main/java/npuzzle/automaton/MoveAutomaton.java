package npuzzle.automaton;

import java.util.Arrays;

/**
 * Accepts the move strings that hold none of some forbidden strings. It is Aho and Corasick's matcher, and a state
 * carries in its low four bits the moves that may follow.
 */
public final class MoveAutomaton {
    /** The state before any move. */
    public static final int START = 0b1111;

    /** Forbids only going straight back, and so keeps every shortest path. */
    public static final MoveAutomaton NO_UNDOING = new MoveAutomaton(undoing(), 4);

    private static final int FORBIDDEN = -1;

    private final int[] transitions;

    /** Takes the first {@code count} of some {@link MoveString}s, none of which holds another. */
    MoveAutomaton(long[] forbidden, int count) {
        int[] next = trie(forbidden, count);
        addFallbacks(next);
        transitions = new int[next.length];
        for (int edge = 0; edge < next.length; edge++) {
            if (next[edge] != FORBIDDEN) {
                transitions[edge] = next[edge] << 4;
                for (int move = 0; move < 4; move++) {
                    transitions[edge] |= next[4 * next[edge] + move] == FORBIDDEN ? 0 : 1 << move;
                }
            }
        }
    }

    /** UD, DU, LR and RL. */
    static long[] undoing() {
        return new long[] {0b1_00_11, 0b1_11_00, 0b1_01_10, 0b1_10_01};
    }

    /** The state after an allowed move. */
    public int after(int state, int move) {
        return transitions[(state >>> 4 << 2) + move];
    }

    /** Tells this automaton from others, on any machine. */
    public int fingerprint() {
        return Arrays.hashCode(transitions);
    }

    /** A bit for each move that may follow. */
    public static int allowed(int state) {
        return state & 0b1111;
    }

    /** The trie of the forbidden strings, with four edges for each node. An edge of 0 is missing. */
    private static int[] trie(long[] strings, int count) {
        int[] next = new int[16];
        int nodes = 1;
        for (int i = 0; i < count; i++) {
            int node = 0;
            int last = MoveString.length(strings[i]) - 1;
            for (int index = 0; index < last; index++) {
                int edge = 4 * node + MoveString.move(strings[i], index);
                if (next[edge] == 0) {
                    next = 4 * nodes == next.length ? Arrays.copyOf(next, 2 * next.length) : next;
                    next[edge] = nodes++;
                }
                node = next[edge];
            }
            next[4 * node + MoveString.move(strings[i], last)] = FORBIDDEN;
        }
        return Arrays.copyOf(next, 4 * nodes);
    }

    /** Gives each missing edge that of the node's longest proper suffix. */
    private static void addFallbacks(int[] next) {
        int[] queue = new int[next.length / 4];
        int[] suffix = new int[queue.length];
        for (int head = 0, tail = 1; head < tail; head++) {
            int node = queue[head];
            for (int move = 0; move < 4; move++) {
                int fallback = node == 0 ? 0 : next[4 * suffix[node] + move];
                int child = next[4 * node + move];
                if (child == 0) {
                    next[4 * node + move] = fallback;
                } else if (child != FORBIDDEN) {
                    suffix[child] = fallback;
                    queue[tail++] = child;
                }
            }
        }
    }
}
