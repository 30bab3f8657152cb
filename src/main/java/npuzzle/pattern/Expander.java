package npuzzle.pattern;

import java.util.Arrays;
import java.util.List;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.automaton.MoveOrder;
import npuzzle.automaton.MoveString;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;

/**
 * Expands nodes under pattern databases, for one puzzle and one thread. Most of the time goes on waiting for table
 * entries to come from memory. So it takes many nodes at once, and their waits overlap.
 *
 * <p>The caller keeps the nodes in a long array, at {@link #stride} longs each. The first long is the head, which holds
 * the automaton's state, g and the blank's cell. The second is the trail, a {@link MoveString} of the moves to the
 * node, as far as they fit. Two longs follow for each {@link Lookup}.
 */
public final class Expander {
    /** The most nodes in one batch. */
    public static final int MAX_PARENTS = 128;

    /** The greatest {@link #slack}. */
    public static final int MAX_SLACK = (1 << (Long.SIZE - Lookup.SLACK)) - 1;

    /** Permits all four moves. */
    public static final int ANY_MOVE = 0b1111;

    static final int MAX_CHILDREN = 4 * MAX_PARENTS + 1;

    /** A move slot stands for one move from one cell of the blank. This is how many there are. */
    static final int MOVE_SLOTS = 128;

    private static final int HEAD = 0;
    private static final int TRAIL = 1;
    private static final int LOOKUPS = 2;
    private static final int G_SHIFT = 8;
    private static final int BLANK_MASK = 31;
    private static final int STATE_SHIFT = 32;

    // A child is an int: where its parent lies in the batch, its own number, and its move slot.
    private static final int NUMBER_SHIFT = 7;
    private static final int PARENT_SHIFT = 18;

    private final LookupFilter[] filters;
    private final int stride;
    private final int[] neighbours = new int[MOVE_SLOTS];
    private final int[] legalMoves = new int[BLANK_MASK + 1];
    private final long[] start;
    private final int[] estimates;

    private final int[] children = new int[MAX_CHILDREN];

    /** The batch's parents, and then the children that take their place. */
    private final long[] parents;

    private final long[] nodes;
    private int generated;
    private int deepest;

    public Expander(Puzzle puzzle, List<Lookup> lookups) {
        Size size = puzzle.size();
        for (int slot = 0; slot < 4 * size.cells(); slot++) {
            neighbours[slot] = size.neighbour(slot / 4, MoveOrder.move(slot % 4));
            legalMoves[slot / 4] |= neighbours[slot] < 0 ? 0 : 1 << (slot % 4);
        }
        filters = new LookupFilter[lookups.size()];
        stride = LOOKUPS + 2 * filters.length;
        start = new long[stride];
        start[HEAD] = (long) MoveAutomaton.START << STATE_SHIFT | puzzle.start().blank();
        start[TRAIL] = MoveString.EMPTY;
        estimates = new int[filters.length];
        int[] tiles = puzzle.start().tiles();
        int[] goals = puzzle.goal().cells();
        for (int lookup = 0; lookup < filters.length; lookup++) {
            filters[lookup] = new LookupFilter(lookups.get(lookup), LOOKUPS + 2 * lookup, neighbours);
            estimates[lookup] = lookups.get(lookup).describe(tiles, goals, start, LOOKUPS + 2 * lookup);
        }
        parents = new long[MAX_PARENTS * stride];
        nodes = new long[MAX_CHILDREN * stride];
    }

    public int stride() {
        return stride;
    }

    /** The estimate for the start. */
    public int estimate() {
        int largest = 0;
        for (int estimate : estimates) {
            largest = Math.max(largest, estimate);
        }
        return largest;
    }

    /** The greatest bound whose slack fits in a node. No search gets that far, but a sample may. */
    public int greatestBound() {
        return Arrays.stream(estimates).min().orElseThrow() + 2 * MAX_SLACK;
    }

    /** The start as a node, under a bound that is no less than its estimate and has its parity. */
    public long[] root(int bound) {
        long[] root = start.clone();
        for (int lookup = 0; lookup < estimates.length; lookup++) {
            root[LOOKUPS + 2 * lookup] = Lookup.allowing(root[LOOKUPS + 2 * lookup], bound - estimates[lookup]);
        }
        return root;
    }

    /**
     * Finds the children of some nodes that keep f within the bound, and returns how many longs they take. They keep
     * their parents' order, with each parent's last move first, as a stack wants them.
     *
     * @param permittedMoves a bit for each move that may be made
     */
    public int expand(long[] from, int begin, int end, int permittedMoves, MoveAutomaton automaton) {
        System.arraycopy(from, begin, parents, 0, end - begin);
        int count = generate(end - begin, permittedMoves);
        generated = count;
        for (LookupFilter filter : filters) {
            count = filter.filter(children, count, parents);
        }
        extendPaths(count, automaton);
        for (LookupFilter filter : filters) {
            filter.write(children, count, nodes, stride);
        }
        return count * stride;
    }

    /** The children of any number of nodes, in the same order, as a new array. */
    public long[] expandAll(long[] from, MoveAutomaton automaton) {
        long[] all = new long[2 * from.length];
        int filled = 0;
        for (int begin = 0; begin < from.length; begin += parents.length) {
            int length = expand(from, begin, Math.min(from.length, begin + parents.length), ANY_MOVE, automaton);
            all = copyChildren(length, all, filled);
            filled += length;
        }
        return Arrays.copyOf(all, filled);
    }

    /** Copies the children to a place in an array, which is returned, or replaced if it is too short. */
    public long[] copyChildren(int length, long[] to, int at) {
        long[] room =
                at + length <= to.length ? to : Arrays.copyOf(to, Math.max(at + length, to.length + to.length / 2));
        System.arraycopy(nodes, 0, room, at, length);
        return room;
    }

    /** How many children the last batch had, within the bound or not. */
    public int generated() {
        return generated;
    }

    /** The greatest g among those that were kept. */
    public int deepest() {
        return deepest;
    }

    public static int g(long[] nodes, int node) {
        return (int) nodes[node + HEAD] >>> G_SHIFT;
    }

    public static long trail(long[] nodes, int node) {
        return nodes[node + TRAIL];
    }

    public static void setTrail(long[] nodes, int node, long trail) {
        nodes[node + TRAIL] = trail;
    }

    /** A node's slack, which is how often its estimate may still rise before f passes the bound. */
    public int slack(long[] nodes, int node) {
        int least = Integer.MAX_VALUE;
        for (int at = node + LOOKUPS; at < node + stride; at += 2) {
            least = Math.min(least, (int) (nodes[at] >>> Lookup.SLACK));
        }
        return least;
    }

    static int moveSlot(int child) {
        return child & (MOVE_SLOTS - 1);
    }

    static int number(int child) {
        return (child & ((1 << PARENT_SHIFT) - 1)) >>> NUMBER_SHIFT;
    }

    static int parent(int child) {
        return child >>> PARENT_SHIFT;
    }

    /**
     * Writes all four moves of each node, and advances only past the allowed ones. That needs no branch, which could be
     * mispredicted.
     */
    private int generate(int length, int permittedMoves) {
        int count = 0;
        for (int node = 0; node < length; node += stride) {
            long head = parents[node + HEAD];
            int blank = (int) head & BLANK_MASK;
            int moves = permittedMoves & legalMoves[blank] & MoveAutomaton.allowed((int) (head >>> STATE_SHIFT));
            int child = node << PARENT_SHIFT | 4 * blank;
            for (int move = 3; move >= 0; move--) {
                children[count] = child + (count << NUMBER_SHIFT) + move;
                count += moves >>> move & 1;
            }
        }
        return count;
    }

    private void extendPaths(int count, MoveAutomaton automaton) {
        int greatest = 0;
        for (int i = 0, node = 0; i < count; i++, node += stride) {
            int child = children[i];
            long head = parents[parent(child) + HEAD];
            long trail = parents[parent(child) + TRAIL];
            int move = child & 3;
            int g = ((int) head >>> G_SHIFT) + 1;
            greatest = Math.max(greatest, g);
            nodes[node + HEAD] = (long) automaton.after((int) (head >>> STATE_SHIFT), move) << STATE_SHIFT
                    | g << G_SHIFT
                    | neighbours[moveSlot(child)];
            long full = -(trail >>> (2 * MoveString.MAX_LENGTH));
            nodes[node + TRAIL] = (trail & full) | (MoveString.plus(trail, move) & ~full);
        }
        deepest = greatest;
    }
}
