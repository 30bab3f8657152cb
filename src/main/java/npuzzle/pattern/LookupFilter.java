package npuzzle.pattern;

/**
 * One thread's use of one lookup: it works out the lookup's two longs for a batch of children, and drops those whose f
 * passes the bound. Each load from a large array has a short loop of its own, so that many wait for memory together. No
 * branch depends on a board, for none could be predicted.
 */
final class LookupFilter {
    // An entry is a long that says where a child's bit is in the tables. Its high part is first a record and later a
    // word. Below that lie the region's shift, the rank and the pattern.
    private static final int RANK_SHIFT = 2;
    private static final int REGION_SHIFT = RANK_SHIFT + Lookup.RANK_BITS;

    // A slide is a move as this lookup sees it: the tile's cell, the blank's, and the blank's new place in a record.
    private static final int TO_SHIFT = 8;
    private static final int HALF_SHIFT = 16;

    /** Where this lookup's longs lie in a node. */
    private final int at;

    private final int allCells;
    private final int[] slides = new int[Expander.MOVE_SLOTS];

    // The tables' arrays are held directly, which saves a load for each look-up.
    private final TileOrder order;
    private final Placements placements;
    private final int[][] highTerms = new int[4][];
    private final long[][] records = new long[4][];
    private final int[] wordsPerRow = new int[4];
    private final long[][] bits = new long[4][];

    // These have one element for each child that is still within the bound.
    private final long[] owners = new long[Expander.MAX_CHILDREN];
    private final long[] entries = new long[Expander.MAX_CHILDREN];
    private final long[] words = new long[Expander.MAX_CHILDREN];

    /** The two longs of each child, by its number. */
    private final long[] results = new long[2 * Expander.MAX_CHILDREN];

    /** The neighbours are by blank and move, and -1 off the board. */
    LookupFilter(Lookup lookup, int at, int[] neighbours) {
        this.at = at;
        allCells = (1 << lookup.image.length) - 1;
        placements = lookup.tables[0].placements;
        TileOrder longest = lookup.tables[0].order;
        for (int pattern = 0; pattern < lookup.tables.length; pattern++) {
            PatternTable table = lookup.tables[pattern];
            longest = table.order.count() > longest.count() ? table.order : longest;
            highTerms[pattern] = table.placements.highTerm;
            records[pattern] = table.placements.records;
            wordsPerRow[pattern] = table.wordsPerRow;
            bits[pattern] = table.bits;
        }
        order = longest;
        for (int slot = 0; slot < 4 * lookup.image.length; slot++) {
            int from = lookup.image[Math.max(0, neighbours[slot])];
            slides[slot] = from
                    | lookup.image[slot / 4] << TO_SHIFT
                    | placements.half(from) << HALF_SHIFT
                    | placements.regionShift(from) << REGION_SHIFT;
        }
    }

    /** Keeps, in order, those of the first children that stay within the bound, and returns how many they are. */
    int filter(int[] children, int count, long[] parents) {
        locate(children, count, parents);
        findWords(count);
        load(count);
        return judge(children, count);
    }

    /** Writes this lookup's longs into the nodes of the first children. */
    void write(int[] children, int count, long[] nodes, int stride) {
        for (int i = 0, node = at; i < count; i++, node += stride) {
            int result = 2 * Expander.number(children[i]);
            nodes[node] = results[result];
            nodes[node + 1] = results[result + 1];
        }
    }

    private void locate(int[] children, int count, long[] parents) {
        for (int i = 0; i < count; i++) {
            int child = children[i];
            int slide = slides[Expander.moveSlot(child)];
            int parent = Expander.parent(child) + at;
            long before = parents[parent];
            long ranks = parents[parent + 1];
            int fromCell = slide & 31;
            int from = 1 << fromCell;
            int to = 1 << (slide >>> TO_SHIFT & 31);

            long planes = before >>> fromCell & Lookup.BOTH_PLANES;
            int pattern = (int) (planes | planes >>> (Lookup.PLANE - 1)) & 3;
            long unlike = before ^ ((planes << Lookup.PLANE) - planes);
            int occupied = ~(int) (unlike | unlike >>> Lookup.PLANE) & (allCells ^ to);
            int oldRank = (char) (ranks >>> (Lookup.RANK_BITS * pattern));
            int rank = order.after(TileOrder.shift(occupied, from, to), oldRank);
            int record = placements.record(highTerms[pattern], occupied ^ from ^ to) + (slide >>> HALF_SHIFT & 1);

            owners[i] = before ^ planes * (from | to);
            results[2 * Expander.number(child) + 1] = ranks ^ (long) (oldRank ^ rank) << (Lookup.RANK_BITS * pattern);
            entries[i] = (long) record << 32 | ((slide & (-1 << REGION_SHIFT)) | rank << RANK_SHIFT | pattern);
        }
    }

    /** Turns each child's record into its row of the table, and then into the word that holds its bit. */
    private void findWords(int count) {
        for (int i = 0; i < count; i++) {
            int entry = (int) entries[i];
            int row = placements.in(records[entry & 3][(int) (entries[i] >>> 32)], entry >>> REGION_SHIFT);
            entries[i] = (long) (row * wordsPerRow[entry & 3] + ((char) (entry >>> RANK_SHIFT) >>> 6)) << 32 | entry;
        }
    }

    private void load(int count) {
        for (int i = 0; i < count; i++) {
            words[i] = bits[(int) entries[i] & 3][(int) (entries[i] >>> 32)];
        }
    }

    /** A distance changes by one, and its bit 1 tells which way. From 5 (101), a 0 means 4 and a 1 means 6. */
    private int judge(int[] children, int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int child = children[i];
            int entry = (int) entries[i];
            int phaseAt = Lookup.PHASES + 2 * (entry & 3);
            long node = owners[i];
            int phase = (int) (node >>> phaseAt);
            int rose = ~((phase + 1) >>> 1 ^ (int) (words[i] >>> (entry >>> RANK_SHIFT))) & 1;
            int phaseChange = (phase ^ (phase - 1 + 2 * rose)) & 3;
            results[2 * Expander.number(child)] =
                    (node ^ (long) phaseChange << phaseAt) - ((long) rose << Lookup.SLACK);
            children[kept] = child;
            kept += ~((int) (node >>> Lookup.SLACK) - rose) >>> 31;
        }
        return kept;
    }
}
