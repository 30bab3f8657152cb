package npuzzle.pattern;

import java.util.List;
import java.util.Objects;

/**
 * One partition's tables, seen through one symmetry.
 *
 * <p>A search carries two longs a node for each view, so that a move is a few bit operations and one table bit, and no
 * board is needed.
 *
 * <pre>
 * owners   bits 0-24, 25-49   each cell's block, as a low plane and a high plane
 *          bits 50-57         each block's distance modulo 4
 *          bits 58-63         the slack: how often the estimate may still rise before f passes the bound
 * ranks    16 bits a block    the order of its tiles
 * </pre>
 */
public final class View {
    static final int PLANE = Partitions.MAX_CELLS;
    static final long BOTH_PLANES = 1 | 1L << PLANE;
    static final int PHASES = 2 * PLANE;
    static final int SLACK = PHASES + 8;
    static final int RANK_BITS = 16;

    final Table[] tables;

    /** Where each cell lies once the board is turned. */
    final int[] image;

    private final int[] source;
    private final int[] blockOfGoalCell;

    View(int[] image, List<Block> blocks, Table[] tables) {
        this.tables = tables;
        this.image = image;
        int cells = image.length;
        source = new int[cells];
        blockOfGoalCell = new int[cells];
        for (int cell = 0; cell < cells; cell++) {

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
    int describe(int[] tiles, int[] homes, long[] node, int at) {
        long owners = 0;
        long ranks = 0;
        int estimate = 0;
        int[] goalCells = new int[TileOrder.MAX_TILES];
        for (int block = 0; block < tables.length; block++) {
            int occupied = 0;
            int blank = 0;
            for (int cell = 0; cell < tiles.length; cell++) {
                int tile = tiles[source[cell]];
                if (tile == 0) {
                    blank = cell;
                } else if (blockOfGoalCell[homes[tile]] == block) {
                    goalCells[Integer.bitCount(occupied)] = image[homes[tile]];
                    occupied |= 1 << cell;
                }
            }
            int rank = TileOrder.rank(goalCells, Integer.bitCount(occupied));
            int distance = tables[block].distance(tables[block].placements.of(occupied, blank), rank);
            long planes = (block & 1) | (long) (block >>> 1) << PLANE;
            owners |= occupied * planes | (long) (distance & 3) << (PHASES + 2 * block);
            ranks |= (long) rank << (RANK_BITS * block);
            estimate += distance;
        }
        node[at] = owners;
        node[at + 1] = ranks;
        return estimate;
    }

    /** Lets a described board's paths run a number of moves beyond its estimate. */
    static long allowing(long owners, int spareMoves) {
        // A search with more slack than fits would need over 2^60 nodes to get there.
        return owners | (long) Objects.checkIndex(spareMoves / 2, Expander.MAX_SLACK + 1) << SLACK;
    }
}
