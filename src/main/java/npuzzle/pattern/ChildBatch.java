package npuzzle.pattern;

/** The children of several nodes, which the views judge together. Each view sees only those that are still live. */
public final class ChildBatch {
    private static final int CELL_BITS = 5;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;

    /** For each child, what {@link #slide} packed. */
    public final int[] slides;
    /** The children's longs, laid out as their parents' are. */
    public final long[] nodes;
    /** The first {@link #count} of these are the live children, in their first order. */
    public final int[] live;

    public int count;

    final int stride;
    final long[] entries;
    final long[] words;
    private final int[] inOrder;

    public ChildBatch(int capacity, int stride) {
        this.stride = stride;
        slides = new int[capacity];
        nodes = new long[capacity * stride];
        live = new int[capacity];
        entries = new long[capacity];
        words = new long[capacity];
        inOrder = new int[capacity];
        for (int child = 0; child < capacity; child++) {
            inOrder[child] = child;
        }
    }

    /** Makes the first children live, once their slides are written. */
    public void revive(int children) {
        count = children;
        System.arraycopy(inOrder, 0, live, 0, children);
    }

    /** Packs a move of the blank. Adding {@link #ofParent} makes it a child. */
    public static int slide(int move, int from, int to) {
        return (from << CELL_BITS | to) << 2 | move;
    }

    public static int ofParent(int offset) {
        return offset << (2 * CELL_BITS + 2);
    }

    /** Where the parent's longs begin. */
    public static int parent(int slide) {
        return slide >>> (2 * CELL_BITS + 2);
    }

    /** The cell that the tile leaves, and the blank enters. */
    public static int from(int slide) {
        return slide >>> (CELL_BITS + 2) & CELL_MASK;
    }

    public static int move(int slide) {
        return slide & 3;
    }

    static int to(int slide) {
        return slide >>> 2 & CELL_MASK;
    }
}
