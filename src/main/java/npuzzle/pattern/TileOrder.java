package npuzzle.pattern;

import java.util.Arrays;

/**
 * The order of a block's tiles along the rows, as its lexicographic rank. A move along a row keeps the order; a move
 * along a column shifts one tile from one slot to another, and a table for each such shift maps rank to rank.
 */
final class TileOrder {
    static final int MAX_TILES = 8;
    static final int SHIFT_BITS = 6;
    static final int SHIFTS = 1 << SHIFT_BITS;

    private final int count;
    private final char[][] shifted = new char[SHIFTS][];

    /** Prepares the shifts that pass up to {@code reach} tiles. */
    TileOrder(int tiles, int reach) {
        count = count(tiles);
        char[] same = new char[count];
        for (int rank = 0; rank < count; rank++) {
            same[rank] = (char) rank;
        }
        Arrays.fill(shifted, same);
        for (int slot = 0; slot + 1 < tiles; slot++) {
            char[] swap = swap(tiles - slot);
            shifted[slots(slot, slot + 1)] = swap;
            shifted[slots(slot + 1, slot)] = swap;
            for (int far = Math.max(0, slot + 1 - reach); far < slot; far++) {
                shifted[slots(far, slot + 1)] = compose(shifted[slots(far, slot)], swap);
                shifted[slots(slot + 1, far)] = compose(swap, shifted[slots(slot, far)]);
            }
        }
    }

    static int count(int tiles) {
        return tiles <= 1 ? 1 : tiles * count(tiles - 1);
    }

    /** The rank of the first {@code length} values, which differ from each other. */
    static int rank(int[] values, int length) {
        int rank = 0;
        for (int slot = 0; slot < length; slot++) {
            rank *= length - slot;
            for (int later = slot + 1; later < length; later++) {
                rank += (values[later] - values[slot]) >>> 31;
            }
        }
        return rank;
    }

    /** The shift made by the tile that slides between two cells, each given as a one-bit set. */
    static int shift(int occupied, int from, int to) {
        int others = occupied ^ from;
        return slots(Integer.bitCount(others & (from - 1)), Integer.bitCount(others & (to - 1)));
    }

    static boolean keepsOrder(int shift) {
        return shift / MAX_TILES == shift % MAX_TILES;
    }

    static int inverse(int shift) {
        return slots(shift % MAX_TILES, shift / MAX_TILES);
    }

    int count() {
        return count;
    }

    /** For each rank, the rank after a shift. */
    char[] after(int shift) {
        return shifted[shift];
    }

    private static int slots(int from, int to) {
        return from * MAX_TILES + to;
    }

    /**
     * Swaps the first two of the last {@code span} slots. A rank's digit for a slot counts the smaller tiles after it, so
     * only those two digits change.
     */
    private char[] swap(int span) {
        char[] swapped = new char[count];
        int unit = count(span - 2);
        for (int rank = 0; rank < count; rank += unit) {
            int digits = rank / unit % (span * (span - 1));
            int first = digits / (span - 1);
            int second = digits % (span - 1);
            int swappedDigits = first > second ? second * (span - 1) + first - 1 : (second + 1) * (span - 1) + first;
            for (int rest = rank; rest < rank + unit; rest++) {
                swapped[rest] = (char) (rest + (swappedDigits - digits) * unit);
            }
        }
        return swapped;
    }

    private static char[] compose(char[] first, char[] second) {
        char[] both = new char[first.length];
        for (int rank = 0; rank < both.length; rank++) {
            both[rank] = second[first[rank]];
        }
        return both;
    }
}
