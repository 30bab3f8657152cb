package npuzzle.search.beam;

import java.util.Arrays;
import npuzzle.board.Moves;
import npuzzle.search.Adjacency;

/**
 * A tree of moves whose leaves all lie at one depth, kept as the walk that carries one board from leaf to leaf. Each
 * leaf has a fork, the depth at which its path leaves that of the leaf before it, and the blank's cells from there on.
 * Neighbouring leaves are close kin, so a leaf costs about six steps on a board of any size.
 */
final class Tour {
    private final PaddedBoard board;
    private int depth;
    private int leaves = 1;

    /** The first leaf's fork is a depth up to which all leaves agree. */
    private int[] forks;

    private char[] cells = new char[0];
    private int[] spareForks;
    private char[] spareCells = new char[0];

    /** The blank's cell at each depth up to {@link #boardDepth}, on the way to the board as it stands. */
    private char[] trail = new char[64];

    private int boardDepth;
    private int cellsWalked;

    /** The trail to the remembered leaf. Its first cells are those of all later leaves. */
    private char[] remembered = new char[64];

    private int rememberedDepth;
    private int rememberedForGood;

    Tour(PaddedBoard board, int maxLeaves) {
        this.board = board;
        forks = new int[maxLeaves];
        spareForks = new int[maxLeaves];
        trail[0] = (char) board.blank();
        remembered[0] = trail[0];
    }

    int depth() {
        return depth;
    }

    int leaves() {
        return leaves;
    }

    /** Carries the board to a leaf. The leaves of one depth must be visited in order, each once. */
    void visit(int leaf) {
        int fork = forks[leaf];
        int blank = trail[boardDepth];
        for (int at = boardDepth - 1; at >= fork; at--) {
            board.slide(blank, trail[at]);
            blank = trail[at];
        }
        int walked = cellsWalked;
        for (int at = fork; at < depth; at++) {
            char next = cells[walked++];
            trail[at + 1] = next;
            board.slide(blank, next);
            blank = next;
        }
        cellsWalked = walked;
        boardDepth = depth;
        board.putBlank(blank);
    }

    /**
     * A bit for each move that is not worth trying from the visited leaf. After a slide, that is the move back. After a
     * push it is both moves along that line, because two such pushes make one.
     */
    int needlessMoves() {
        if (depth == 0) {
            return 0;
        }
        int back = board.move(trail[depth], trail[depth - 1]);
        return 1 << back | (board.pushes ? 1 << (back ^ 1) : 0);
    }

    /** Goes one move deeper, once all leaves are visited. The new leaves come in the order of their parents. */
    void grow(int[] parents, char[] blanks, int count) {
        int agreed = depth;
        for (int leaf = 1; leaf < leaves; leaf++) {
            agreed = Math.min(agreed, forks[leaf]);
        }
        if (spareCells.length < cellsWalked + count) {
            spareCells = new char[(cellsWalked + count) / 2 * 3 + 1];
        }
        int read = agreed - forks[0];
        int written = 0;
        forks[0] = agreed;
        for (int child = 0, leaf = 0; child < count; child++) {
            // Leaves without children drop out, but for the steps that they share with this child's parent.
            int fork = depth;
            for (; leaf <= parents[child]; leaf++) {
                fork = Math.min(fork, forks[leaf]);
                System.arraycopy(cells, read, spareCells, written + forks[leaf] - fork, depth - forks[leaf]);
                read += depth - forks[leaf];
            }
            written += depth - fork;
            spareCells[written++] = blanks[child];
            spareForks[child] = fork;
        }
        swapSpares();
        leaves = count;
        cellsWalked = 0;
        if (++depth == trail.length) {
            trail = Arrays.copyOf(trail, 2 * depth);
            remembered = Arrays.copyOf(remembered, 2 * depth);
        }
    }

    private void swapSpares() {
        int[] oldForks = forks;
        forks = spareForks;
        spareForks = oldForks;
        char[] oldCells = cells;
        cells = spareCells;
        spareCells = oldCells;
    }

    /** Keeps the path to the visited leaf, in place of the one kept before. */
    void remember() {
        System.arraycopy(trail, rememberedForGood, remembered, rememberedForGood, depth + 1 - rememberedForGood);
        rememberedDepth = depth;
        rememberedForGood = forks[0];
    }

    int rememberedDepth() {
        return rememberedDepth;
    }

    Moves rememberedPath(int steps) {
        return moves(remembered, steps);
    }

    Moves pathToVisited() {
        return moves(trail, depth);
    }

    private Moves moves(char[] blanks, int length) {
        Moves.Builder moves = new Moves.Builder();
        for (int at = 0; at < length; at++) {
            int move = board.move(blanks[at], blanks[at + 1]);
            for (int cell = blanks[at]; cell != blanks[at + 1]; cell += board.step(move)) {
                moves.add(Adjacency.move(move));
            }
        }
        return moves.build();
    }
}
