package npuzzle.pattern;

/**
 * One thread's use of one view: it works out the view's two longs for a batch of children, and drops those whose f passes
 * the bound. Each load from a large array has a short loop of its own, so that many wait for memory together. No branch
 * depends on a board, for none could be predicted.
 */
final class ViewFilter {
    // An entry says where a child's bit is: a record or a word, and below that the region's shift, the rank and the
    // block.
    private static final int RANK_SHIFT = 2;
    private static final int REGION_SHIFT = RANK_SHIFT + View.RANK_BITS;

    // A slide is a move as this view sees it: the tile's cell, the blank's, and the blank's new place in a record.
    private static final int TO_SHIFT = 8;
    private static final int HALF_SHIFT = 16;

    /** Where this view's longs lie in a node. */
    private final int at;

    private final int allCells;
    private final int[] slides = new int[Expander.MOVE_SLOTS];

    // The tables, without the objects between.
    private final TileOrder order;
    private final Placements placements;
    private final int[][] highTerms = new int[4][];
    private final long[][] records = new long[4][];
    private final int[] wordsPerRow = new int[4];
    private final long[][] bits = new long[4][];

    // For each child that is still live.
    private final long[] owners = new long[Expander.MAX_CHILDREN];
    private final long[] entries = new long[Expander.MAX_CHILDREN];
    private final long[] words = new long[Expander.MAX_CHILDREN];

    /** The two longs of each child, by its number. */
    private final long[] results = new long[2 * Expander.MAX_CHILDREN];

    /** The neighbours are by blank and move, and -1 off the board. */
    ViewFilter(View view, int at, int[] neighbours) {
        this.at = at;
        allCells = (1 << view.image.length) - 1;
        placements = view.tables[0].placements;
        TileOrder longest = view.tables[0].order;
        for (int block = 0; block < view.tables.length; block++) {
            Table table = view.tables[block];
            longest = table.order.count() > longest.count() ? table.order : longest;
            highTerms[block] = table.placements.highTerm;
            records[block] = table.placements.records;
            wordsPerRow[block] = table.wordsPerRow;
            bits[block] = table.bits;
        }
        order = longest;
        for (int slot = 0; slot < 4 * view.image.length; slot++) {
            int from = view.image[Math.max(0, neighbours[slot])];
            slides[slot] = from
                    | view.image[slot / 4] << TO_SHIFT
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

    /** Writes this view's longs into the nodes of the first children. */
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

            long planes = before >>> fromCell & View.BOTH_PLANES;
            int block = (int) (planes | planes >>> (View.PLANE - 1)) & 3;
            long unlike = before ^ ((planes << View.PLANE) - planes);
            int occupied = ~(int) (unlike | unlike >>> View.PLANE) & (allCells ^ to);
            int oldRank = (char) (ranks >>> (View.RANK_BITS * block));
            int rank = order.after(TileOrder.shift(occupied, from, to), oldRank);
            int record = placements.record(highTerms[block], occupied ^ from ^ to) + (slide >>> HALF_SHIFT & 1);

            owners[i] = before ^ planes * (from | to);
            results[2 * Expander.number(child) + 1] = ranks ^ (long) (oldRank ^ rank) << (View.RANK_BITS * block);
            entries[i] = (long) record << 32 | ((slide & (-1 << REGION_SHIFT)) | rank << RANK_SHIFT | block);
        }
    }

    /** From the record to the row, and from there to the word that holds the bit. */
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

    /** A distance changes by one, and its bit 1 tells which way. A long shifts by the low six bits of the rank. */
    private int judge(int[] children, int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int child = children[i];
            int entry = (int) entries[i];
            int phaseAt = View.PHASES + 2 * (entry & 3);
            long node = owners[i];
            int phase = (int) (node >>> phaseAt);
            int rose = ~((phase + 1) >>> 1 ^ (int) (words[i] >>> (entry >>> RANK_SHIFT))) & 1;
            int phaseChange = (phase ^ (phase - 1 + 2 * rose)) & 3;
            results[2 * Expander.number(child)] = (node ^ (long) phaseChange << phaseAt) - ((long) rose << View.SLACK);
            children[kept] = child;
            kept += ~((int) (node >>> View.SLACK) - rose) >>> 31;
        }
        return kept;
    }
}
