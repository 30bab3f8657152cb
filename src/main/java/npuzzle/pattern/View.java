package npuzzle.pattern;

import java.util.List;
import java.util.Objects;

/**
 * One partition's tables, seen through one symmetry.
 *
 * <p>A search carries two longs a node for each view. The first holds each cell's block as two planes of 25 bits, then
 * each block's distance modulo 4, then the slack: how often the estimate may still rise before f passes the bound. The
 * second holds each block's rank in 16 bits. So a move is a few bit operations and one table bit, and no board is
 * needed.
 */
public final class View {
    /** The longs that a node holds for one view. */
    public static final int WORDS = 2;

    private static final int PLANE = Partitions.MAX_CELLS;
    private static final int PHASES = 2 * PLANE;
    private static final int SLACK = PHASES + 8;
    private static final int MAX_SLACK = (1 << (Long.SIZE - SLACK)) - 1;
    private static final int RANK_BITS = 16;
    private static final int RANK_MASK = (1 << RANK_BITS) - 1;

    private final Table[] tables;
    private final int allCells;
    private final int[] image;
    private final int[] source;
    private final int[] blockOfGoalCell;

    View(Symmetry symmetry, List<Block> blocks, Table[] tables) {
        this.tables = tables;
        int cells = symmetry.size().cells();
        allCells = (1 << cells) - 1;
        image = new int[cells];
        source = new int[cells];
        blockOfGoalCell = new int[cells];
        for (int cell = 0; cell < cells; cell++) {
            image[cell] = symmetry.apply(cell);
            source[image[cell]] = cell;
            for (int block = 0; block < tables.length; block++) {
                blockOfGoalCell[cell] += (blocks.get(block).cells() >>> image[cell] & 1) * block;
            }
        }
    }

    /**
     * Writes a board's two longs, with no slack, and returns its estimate.
     *
     * @param homes the goal cell of each tile
     */
    public int describe(int[] tiles, int[] homes, long[] node, int at) {
        long owners = 0;
        long ranks = 0;
        int estimate = 0;
        int[] order = new int[TileOrder.MAX_TILES];
        for (int block = 0; block < tables.length; block++) {
            int occupied = 0;
            int blank = 0;
            for (int cell = 0; cell < tiles.length; cell++) {
                int tile = tiles[source[cell]];
                if (tile == 0) {
                    blank = cell;
                } else if (blockOfGoalCell[homes[tile]] == block) {
                    order[Integer.bitCount(occupied)] = image[homes[tile]];
                    occupied |= 1 << cell;
                }
            }
            int rank = TileOrder.rank(order, Integer.bitCount(occupied));
            int distance = tables[block].distance(tables[block].placements.of(occupied, blank), rank);
            owners |= occupied * planes(block) | (long) (distance & 3) << (PHASES + 2 * block);
            ranks |= (long) rank << (RANK_BITS * block);
            estimate += distance;
        }
        node[at] = owners;
        node[at + 1] = ranks;
        return estimate;
    }

    /** Lets a described board's paths run a number of moves beyond its estimate. */
    public static void allow(long[] node, int at, int spareMoves) {
        // A search with more slack than fits would need over 2^60 nodes to get there.
        node[at] |= (long) Objects.checkIndex(spareMoves / 2, MAX_SLACK + 1) << SLACK;
    }

    /**
     * Works out this view's longs for the live children of a brood, and drops those whose f passes the bound. Finding,
     * loading and judging the table bits are three loops, so that the loads wait for memory together.
     *
     * @param at where this view's longs lie in a node
     */
    public void prune(Brood brood, long[] parents, int at) {
        locate(brood, parents, at);
        load(brood);
        judge(brood, at);
    }

    private void locate(Brood brood, long[] parents, int at) {
        int[] live = brood.live;
        long[] nodes = brood.nodes;
        for (int i = 0; i < brood.count; i++) {
            int child = live[i];
            int slide = brood.slides[child];
            int parent = Brood.parent(slide) + at;
            int blank = image[Brood.from(slide)];
            int from = 1 << blank;
            int to = 1 << image[Brood.to(slide)];
            long owners = parents[parent];
            long ranks = parents[parent + 1];

            int low = (int) (owners >>> blank) & 1;
            int high = (int) (owners >>> (PLANE + blank)) & 1;
            int block = 2 * high + low;
            int occupied = ((int) owners ^ (low - 1)) & ((int) (owners >>> PLANE) ^ (high - 1)) & (allCells ^ to);
            Table table = tables[block];
            int before = (int) (ranks >>> (RANK_BITS * block)) & RANK_MASK;
            int rank = table.order.after(TileOrder.shift(occupied, from, to))[before];
            int placement = table.placements.of(occupied ^ from ^ to, blank);

            nodes[child * brood.stride + at] = owners ^ (from | to) * planes(block);
            nodes[child * brood.stride + at + 1] = ranks ^ (long) (before ^ rank) << (RANK_BITS * block);
            brood.entries[i] = (long) (placement * table.wordsPerRow + (rank >>> 6)) << 8 | block << 6 | (rank & 63);
        }
    }

    private void load(Brood brood) {
        long[] entries = brood.entries;
        long[] words = brood.words;
        for (int i = 0; i < brood.count; i++) {
            long entry = entries[i];
            words[i] = tables[(int) entry >>> 6 & 3].bits[(int) (entry >>> 8)];
        }
    }

    private static void judge(Brood brood, int at) {
        int[] live = brood.live;
        long[] nodes = brood.nodes;
        int kept = 0;
        for (int i = 0; i < brood.count; i++) {
            int child = live[i];
            int entry = (int) brood.entries[i];
            int phaseAt = PHASES + 2 * (entry >>> 6 & 3);
            long owners = nodes[child * brood.stride + at];
            int phase = (int) (owners >>> phaseAt);
            int rose = ~((phase + 1) >>> 1 ^ (int) (brood.words[i] >>> entry)) & 1;
            int phaseChange = (phase ^ (phase - 1 + 2 * rose)) & 3;
            nodes[child * brood.stride + at] = (owners ^ (long) phaseChange << phaseAt) - ((long) rose << SLACK);
            live[kept] = child;
            kept += ~((int) (owners >>> SLACK) - rose) >>> 31;
        }
        brood.count = kept;
    }

    /** The multiplier that copies a set of cells into the planes that spell a block's number. */
    private static long planes(int block) {
        return (block & 1) | (long) (block >>> 1) << PLANE;
    }
}
