package npuzzle.pattern;

import java.util.concurrent.atomic.AtomicLongArray;
import npuzzle.board.Size;

/**
 * One pattern's distances, of which only bit 1 is stored. Every slide changes the distance by exactly one, so that bit
 * tells up from down: the neighbours of 5 are 4 (100) and 6 (110). A whole distance is the length of the walk downhill
 * to the goal.
 */
final class PatternTable {
    private static final int MEMO_BITS = 12;
    private static final int DISTANCE_BITS = 10;

    final Placements placements;
    final TileOrder order;
    final int wordsPerRow;
    final long[] bits;

    private final int goal;
    private final int evenCells;
    /** Recent entries with their distances, which cut short the walks from boards near them. */
    private final AtomicLongArray memo = new AtomicLongArray(1 << MEMO_BITS);

    PatternTable(Pattern pattern, TableIndex index, long[] bits) {
        this.placements = index.placements();
        this.order = index.order();
        this.wordsPerRow = index.wordsPerRow();
        this.bits = bits;
        goal = placements.of(pattern.cells(), pattern.blank());
        evenCells = evenCells(pattern.size());
    }

    /** The light squares of a chessboard. Each slide takes one tile on or off them. */
    static int evenCells(Size size) {
        int even = 0;
        for (int cell = 0; cell < size.cells(); cell++) {
            even |= size.distance(0, cell) % 2 == 0 ? 1 << cell : 0;
        }
        return even;
    }

    int bit(int placement, int rank) {
        return (int) (bits[placement * wordsPerRow + (rank >>> 6)] >>> rank) & 1;
    }

    int distance(int placement, int rank) {
        int odd = Integer.bitCount((placements.occupied(placement) ^ placements.occupied(goal)) & evenCells) & 1;
        return walk(placement, rank, 2 * bit(placement, rank) + odd, new int[Placements.maxSlides()]);
    }

    /** The distance of an entry, given that distance modulo 4. */
    private int walk(int placement, int rank, int phase, int[] slides) {
        if (placement == goal && rank == 0) {
            return 0;
        }
        long key = (long) placement * order.count() + rank + 1;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - MEMO_BITS));
        long known = memo.getOpaque(slot);
        if (known >>> DISTANCE_BITS == key) {
            return (int) known & ((1 << DISTANCE_BITS) - 1);
        }
        int lower = (phase - 1) & 3;
        for (int i = placements.slides(placement, slides) - 1; i >= 0; i--) {
            int next = Placements.target(slides[i]);
            int nextRank = order.after(Placements.shift(slides[i]), rank);
            if (bit(next, nextRank) == lower >> 1) {
                int distance = 1 + walk(next, nextRank, lower, slides);
                memo.setOpaque(slot, key << DISTANCE_BITS | distance);
                return distance;
            }
        }
        throw new IllegalStateException("a table has no way down from one of its entries");
    }
}
