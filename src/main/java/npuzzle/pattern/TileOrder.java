package npuzzle.pattern;

import java.util.Arrays;

/**
 * The order of a pattern's tiles along the rows, as its rank in dictionary order. A move along a row keeps the order. A
 * move along a column <em>shifts</em> one tile from one slot of the order to another.
 *
 * <p>Each slot gives the rank one digit, which counts the smaller tiles after it. The order 2 0 1 has the digits 2 0 0,
 * and so the rank 2 * 2! = 4. A shift changes only the digits of the slots that it spans, by an amount that a small
 * table holds. Slots are counted from the last, so the tables for some number of tiles serve fewer too.
 */
final class TileOrder {
    static final int MAX_TILES = 8;
    static final int SHIFT_BITS = 6;
    static final int SHIFTS = 1 << SHIFT_BITS;

    private final int count;

    /**
     * For each shift: 2^32 over the value of the digit before its span, the span's number of values, and where its
     * changes begin.
     */
    private final long[] spans = new long[SHIFTS];

    /** What to add to a rank, modulo 2^16. The first is for the shifts that change nothing. */
    private char[] changes = new char[1];

    /** Prepares the shifts that pass up to {@code reach} tiles. */
    TileOrder(int tiles, int reach) {
        count = count(tiles);
        for (int from = 0; from < tiles; from++) {
            for (int to = Math.max(0, from - reach); to < Math.min(tiles, from + reach + 1); to++) {
                if (to != from) {
                    prepare(from, to);
                }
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
        return slots(Integer.bitCount(others & -from), Integer.bitCount(others & -to));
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

    /** The rank after a shift. Two multiplications cut the span's digits out of it, where a division would be slow. */
    int after(int shift, int rank) {
        long span = spans[shift];
        long fraction = Integer.toUnsignedLong(rank * (int) (span >>> 32));
        int digits = (int) ((fraction * (char) (span >>> 16)) >>> 32);
        return (char) (rank + changes[(char) span + digits]);
    }

    /** The same for every shift and rank, which is quicker for one who goes through the ranks in order. */
    char[][] tabulate() {
        char[][] tables = new char[SHIFTS][0];
        for (int shift = 0; shift < SHIFTS; shift++) {
            tables[shift] = new char[spans[shift] == 0 ? 0 : count];
            for (int rank = 0; rank < tables[shift].length; rank++) {
                tables[shift][rank] = (char) after(shift, rank);
            }
        }
        return tables;
    }

    private static int slots(int from, int to) {
        return from * MAX_TILES + to;
    }

    private void prepare(int from, int to) {
        int length = Math.max(from, to) + 1;
        int last = Math.abs(from - to);
        int unit = count(length - 1 - last);
        int values = count(length) / unit;
        int first = changes.length;
        spans[slots(from, to)] = ((1L << 32) / count(length) + 1) << 32 | (long) values << 16 | first;
        changes = Arrays.copyOf(changes, first + values);
        for (int digits = 0; digits < values; digits++) {
            int[] order = order(digits * unit, length);
            int moved = order[from > to ? 0 : last];
            System.arraycopy(order, from > to ? 1 : 0, order, from > to ? 0 : 1, last);
            order[from > to ? last : 0] = moved;
            changes[first + digits] = (char) (rank(order, length) - digits * unit);
        }
    }

    /** The order of 0 to length - 1 that has a rank. */
    private static int[] order(int rank, int length) {
        int[] order = new int[length];
        for (int slot = length - 1, rest = rank; slot >= 0; rest /= length - slot--) {
            order[slot] = rest % (length - slot);
            for (int later = slot + 1; later < length; later++) {
                order[later] += order[later] >= order[slot] ? 1 : 0;
            }
        }
        return order;
    }
}
