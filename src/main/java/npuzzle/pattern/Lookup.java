package npuzzle.pattern;

import java.util.List;
import java.util.Objects;

/**
 * One partition's tables, seen through one symmetry.
 *
 * <p>A search carries two longs a node for each lookup, so that a move is a few bit operations and one table bit, and no
 * board is needed.
 *
 * <pre>
 * owners   bits 0-24, 25-49   each cell's pattern, as a low plane and a high plane
 *          bits 50-57         each pattern's distance modulo 4
 *          bits 58-63         the slack: how often the estimate may still rise before f passes the bound
 * ranks    16 bits a pattern    the order of its tiles
 * </pre>
 */
public final class Lookup {
    static final int PLANE = Partitions.MAX_CELLS;
    static final long BOTH_PLANES = 1 | 1L << PLANE;
    static final int PHASES = 2 * PLANE;
    static final int SLACK = PHASES + 8;
    static final int RANK_BITS = 16;

    final PatternTable[] tables;

    /** Where each cell lies once the board is turned. */
    final int[] image;

    private final int[] source;
    private final int[] patternOfGoalCell;

    Lookup(int[] image, List<Pattern> patterns, PatternTable[] tables) {
        this.tables = tables;
        this.image = image;
        int cells = image.length;
        source = new int[cells];
        patternOfGoalCell = new int[cells];
        for (int cell = 0; cell < cells; cell++) {
            source[image[cell]] = cell;
            for (int pattern = 0; pattern < tables.length; pattern++) {
                patternOfGoalCell[cell] += (patterns.get(pattern).cells() >>> image[cell] & 1) * pattern;
            }
        }
    }

    /**
     * Writes a board's two longs, with no slack, and returns its estimate.
     *
     * @param goals the goal cell of each tile
     */
    int describe(int[] tiles, int[] goals, long[] node, int at) {
        long owners = 0;
        long ranks = 0;
        int estimate = 0;
        int[] goalCells = new int[TileOrder.MAX_TILES];
        for (int pattern = 0; pattern < tables.length; pattern++) {
            int occupied = 0;
            int blank = 0;
            for (int cell = 0; cell < tiles.length; cell++) {
                int tile = tiles[source[cell]];
                if (tile == 0) {
                    blank = cell;
                } else if (patternOfGoalCell[goals[tile]] == pattern) {
                    goalCells[Integer.bitCount(occupied)] = image[goals[tile]];
                    occupied |= 1 << cell;
                }
            }
            int rank = TileOrder.rank(goalCells, Integer.bitCount(occupied));
            int distance = tables[pattern].distance(tables[pattern].placements.of(occupied, blank), rank);
            long planes = (pattern & 1) | (long) (pattern >>> 1) << PLANE;
            owners |= occupied * planes | (long) (distance & 3) << (PHASES + 2 * pattern);
            ranks |= (long) rank << (RANK_BITS * pattern);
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
