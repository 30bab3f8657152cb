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

    private final Table[] tables;

    // What the inner loops need of the tables, without the objects between.
    private final TileOrder order;
    private final Placements placements;
    private final int[][] highTerms;
    private final long[][] records;
    private final int[] wordsPerRow;
    private final long[][] bits;

    /** For each cell, a byte each: its image, and for a blank there the half and the shift of its record. */
    private final int[] places;

    private final int allCells;
    private final int[] image;
    private final int[] source;
    private final int[] blockOfGoalCell;

    View(Symmetry symmetry, List<Block> blocks, Table[] tables) {
        this.tables = tables;
        placements = tables[0].placements;
        highTerms = new int[tables.length][];
        records = new long[tables.length][];
        wordsPerRow = new int[tables.length];
        bits = new long[tables.length][];
        TileOrder longest = tables[0].order;
        for (int block = 0; block < tables.length; block++) {
            longest = tables[block].order.count() > longest.count() ? tables[block].order : longest;
            highTerms[block] = tables[block].placements.highTerm;
            records[block] = tables[block].placements.records;
            wordsPerRow[block] = tables[block].wordsPerRow;
            bits[block] = tables[block].bits;
        }
        order = longest;
        int cells = symmetry.size().cells();
        allCells = (1 << cells) - 1;
        image = new int[cells];
        places = new int[cells];
        source = new int[cells];
        blockOfGoalCell = new int[cells];
        for (int cell = 0; cell < cells; cell++) {
            image[cell] = symmetry.apply(cell);
            places[cell] = image[cell] | placements.half(image[cell]) << 8 | placements.regionShift(image[cell]) << 16;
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
     * Works out this view's longs for the live children of a batch, and drops those whose f passes the bound. Each load
     * from a large array has a short loop of its own, so that many wait for memory together.
     *
     * @param at where this view's longs lie in a node
     */
    public void prune(ChildBatch batch, long[] parents, int at) {
        locate(batch, parents, at);
        load(batch);
        judge(batch, at);
    }

    /** Leaves in each entry the index of its record, and below it the shift in that record, the rank and the block. */
    private void locate(ChildBatch batch, long[] parents, int at) {
        int[] live = batch.live;
        long[] nodes = batch.nodes;
        for (int i = 0, count = batch.count; i < count; i++) {
            int child = live[i];
            int slide = batch.slides[child];
            int parent = ChildBatch.parent(slide) + at;
            int place = places[ChildBatch.from(slide)];
            int from = 1 << place;
            int to = 1 << places[ChildBatch.to(slide)];
            long owners = parents[parent];
            long ranks = parents[parent + 1];
            int low = ((int) owners >>> place) & 1;
            int high = ((int) (owners >>> PLANE) >>> place) & 1;
            int block = 2 * high + low;
            int occupied = ((int) owners ^ (low - 1)) & ((int) (owners >>> PLANE) ^ (high - 1)) & (allCells ^ to);
            int before = (char) (ranks >>> (RANK_BITS * block));
            int rank = order.after(TileOrder.shift(occupied, from, to), before);
            int record = placements.record(highTerms[block], occupied ^ from ^ to) + (byte) (place >>> 8);
            nodes[child * batch.stride + at] = owners ^ (from | to) * planes(block);
            nodes[child * batch.stride + at + 1] = ranks ^ (long) (before ^ rank) << (RANK_BITS * block);
            batch.entries[i] = (long) record << 32 | (place >>> 16) << 18 | rank << 2 | block;
        }
    }

    /** From the record to the row, and from there to the word that holds the bit. */
    private void load(ChildBatch batch) {
        long[] entries = batch.entries;
        long[] words = batch.words;
        int count = batch.count;
        for (int i = 0; i < count; i++) {
            int entry = (int) entries[i];
            int row = placements.in(records[entry & 3][(int) (entries[i] >>> 32)], entry >>> 18);
            entries[i] = (long) (row * wordsPerRow[entry & 3] + ((char) (entry >>> 2) >>> 6)) << 32 | entry;
        }
        for (int i = 0; i < count; i++) {
            words[i] = bits[(int) entries[i] & 3][(int) (entries[i] >>> 32)];
        }
    }

    private static void judge(ChildBatch batch, int at) {
        int[] live = batch.live;
        long[] nodes = batch.nodes;
        int kept = 0;
        for (int i = 0; i < batch.count; i++) {
            int child = live[i];
            int entry = (int) batch.entries[i];
            int phaseAt = PHASES + 2 * (entry & 3);
            long owners = nodes[child * batch.stride + at];
            int phase = (int) (owners >>> phaseAt);
            int rose = ~((phase + 1) >>> 1 ^ (int) (batch.words[i] >>> (entry >>> 2))) & 1;
            int phaseChange = (phase ^ (phase - 1 + 2 * rose)) & 3;
            nodes[child * batch.stride + at] = (owners ^ (long) phaseChange << phaseAt) - ((long) rose << SLACK);
            live[kept] = child;
            kept += ~((int) (owners >>> SLACK) - rose) >>> 31;
        }
        batch.count = kept;
    }

    /** The multiplier that copies a set of cells into the planes that spell a block's number. */
    private static long planes(int block) {
        return (block & 1) | (long) (block >>> 1) << PLANE;
    }
}
