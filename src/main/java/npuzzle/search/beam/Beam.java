package npuzzle.search.beam;

import java.util.SplittableRandom;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.heuristic.Heuristics;
import npuzzle.machine.Memory;
import npuzzle.search.Budget;
import npuzzle.search.Grid;

/** One beam search of one solvable puzzle: breadth first, but each layer keeps only its least disordered boards. */
public final class Beam {
    /** A tile is one byte here. */
    private static final int MAX_SIDE = 16;

    private static final int MIN_WIDTH = 50;
    private static final int MAX_WIDTH = 1 << 21;

    /** Beside its two boards, a place in the beam has two nodes' fields, four children and eight hashes. */
    private static final int BYTES_PER_PLACE = 96;

    private static final int BUCKETS = 1024;
    private static final int MIN_REMEMBERED = 1 << 14;

    private final Size size;
    private final int cells;
    private final int width;
    private final Budget budget;
    private final Grid grid;
    private final Disorder disorder;
    private final long[] keys;
    private final long goalHash;
    private final Lineage lineage = new Lineage();

    private Layer layer;
    private Layer next;
    /** For each child, its parent times four plus its move. */
    private final int[] children;

    private final int[] childScores;
    /** The hashes of recent boards. A newer one overwrites an older, which costs only a duplicate now and then. */
    private final int[] seen;

    /** The boards of one depth. Tiles are named by their goal cells. */
    private static final class Layer {
        final byte[] boards;
        final long[] hashes;
        final int[] scores;
        /** The blank's cell times 16, plus a bit for each move that may follow. */
        final int[] blanks;

        int count;

        Layer(int capacity, int cells) {
            boards = new byte[capacity * cells];
            hashes = new long[capacity];
            scores = new int[capacity];
            blanks = new int[capacity];
        }
    }

    public static boolean fits(Size size) {
        return Math.max(size.width(), size.height()) <= MAX_SIDE;
    }

    /**
     * A path to the goal or, if the search stalls or gets too deep, to the best board that it saw.
     *
     * @param work about how many nodes to expand; fewer if memory is short
     */
    static Moves search(Puzzle puzzle, long work, int maxDepth, Budget budget) {
        int likelyDepth = Math.min(
                maxDepth, 20 + 5 * Heuristics.MANHATTAN.towards(puzzle.goal()).applyAsInt(puzzle.start()) / 4);
        long bytesPerPlace = BYTES_PER_PLACE + 2L * puzzle.size().cells() + likelyDepth;
        Memory memory = budget.machine().memory();
        long wanted = Math.max(MIN_WIDTH, Math.min(MAX_WIDTH, work / likelyDepth));
        // Each thread of a batch may run a beam, and so may each helper.
        long affordable = memory.limit() / (2L * budget.machine().workers().threads()) / bytesPerPlace;
        int width = (int) Math.max(MIN_WIDTH, Math.min(wanted, affordable));
        if (width < wanted) {
            budget.machine().noteOnce("the memory narrows the beam search, so a path may be longer than with more");
        }
        try (Memory.Lease lease = memory.lease()) {
            lease.take(width * bytesPerPlace);
            return new Beam(puzzle, width, budget).search(maxDepth);
        }
    }

    private Beam(Puzzle puzzle, int width, Budget budget) {
        size = puzzle.size();
        cells = size.cells();
        this.width = width;
        this.budget = budget;
        grid = new Grid(size);
        disorder = new Disorder(size, puzzle.goal().blank());
        keys = new SplittableRandom(1).longs((long) cells * cells).toArray();
        layer = new Layer(width, cells);
        next = new Layer(width, cells);
        children = new int[4 * width];
        childScores = new int[4 * width];
        seen = new int[Integer.highestOneBit(Math.max(MIN_REMEMBERED, 8 * width))];
        int[] homes = puzzle.goal().cells();
        long hash = 0;
        for (int cell = 0; cell < cells; cell++) {
            int tile = homes[puzzle.start().tileAt(cell)];
            layer.boards[cell] = (byte) tile;
            hash ^= tile == homes[0] ? 0 : keys[tile * cells + cell] ^ keys[tile * cells + tile];
        }
        goalHash = hash;
        layer.blanks[0] =
                puzzle.start().blank() << 4 | grid.legalMoves(puzzle.start().blank());
        layer.count = 1;
    }

    private Moves search(int maxDepth) {
        int bestScore = 0;
        int bestDepth = 0;
        int bestNode = 0;
        int patience = 30 + 4 * (size.width() + size.height());
        for (int depth = 0; layer.count > 0 && depth <= Math.min(maxDepth, bestDepth + patience); depth++) {
            for (int node = 0; node < layer.count; node++) {
                if (layer.hashes[node] == goalHash) {
                    return lineage.pathTo(depth, node);
                }
                if (layer.scores[node] < bestScore) {
                    bestScore = layer.scores[node];
                    bestDepth = depth;
                    bestNode = node;
                }
            }
            int count = generate();
            budget.spend(layer.count, count);
            advance(select(count));
        }
        return lineage.pathTo(bestDepth, bestNode);
    }

    private int generate() {
        int count = 0;
        for (int node = 0; node < layer.count; node++) {
            int blank = layer.blanks[node] >>> 4;
            for (int moves = layer.blanks[node] & 15; moves != 0; moves &= moves - 1) {
                int move = Integer.numberOfTrailingZeros(moves);
                children[count] = node << 2 | move;
                childScores[count++] = layer.scores[node]
                        + disorder.change(layer.boards, node * cells, grid.neighbour(blank, move), blank, move);
            }
        }
        return count;
    }

    /** Keeps the best children, in their order, and returns how many. A histogram finds the cut. */
    private int select(int count) {
        if (count <= width) {
            return count;
        }
        int least = Integer.MAX_VALUE;
        int most = Integer.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            least = Math.min(least, childScores[i]);
            most = Math.max(most, childScores[i]);
        }
        int shift = Integer.SIZE - Integer.numberOfLeadingZeros((most - least) / BUCKETS);
        int[] histogram = new int[BUCKETS];
        for (int i = 0; i < count; i++) {
            histogram[(childScores[i] - least) >> shift]++;
        }
        int cut = 0;
        int room = width;
        while (histogram[cut] < room) {
            room -= histogram[cut++];
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int bucket = (childScores[i] - least) >> shift;
            children[kept] = children[i];
            childScores[kept] = childScores[i];
            kept += bucket == cut ? (room-- > 0 ? 1 : 0) : (bucket - cut) >>> 31;
        }
        return kept;
    }

    private void advance(int count) {
        long[] taken = lineage.addLayer(layer.count);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int parent = children[i] >>> 2;
            int move = children[i] & 3;
            int to = layer.blanks[parent] >>> 4;
            int from = grid.neighbour(to, move);
            int tile = layer.boards[parent * cells + from] & 0xFF;
            long hash = layer.hashes[parent] ^ keys[tile * cells + from] ^ keys[tile * cells + to];
            int slot = (int) (hash >>> 32) & (seen.length - 1);
            if (seen[slot] != (int) hash) {
                seen[slot] = (int) hash;
                taken[children[i] >>> 6] |= 1L << children[i];
                System.arraycopy(layer.boards, parent * cells, next.boards, kept * cells, cells);
                next.boards[kept * cells + from] = layer.boards[parent * cells + to];
                next.boards[kept * cells + to] = (byte) tile;
                next.hashes[kept] = hash;
                next.scores[kept] = childScores[i];
                next.blanks[kept++] = from << 4 | (grid.legalMoves(from) & ~(1 << (move ^ 1)));
            }
        }
        next.count = kept;
        Layer spent = layer;
        layer = next;
        next = spent;
    }
}
