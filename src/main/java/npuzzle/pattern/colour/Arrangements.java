package npuzzle.pattern.colour;

import java.util.Arrays;

/**
 * Numbers the ways to put some coloured tiles in a row, in dictionary order. Two tiles of colour 0 and one of colour 1
 * have three arrangements: 001, 010 and 100, with the ranks 0, 1 and 2.
 *
 * <p>An <em>order</em> is one such row, packed into a long with its first tile lowest. A <em>stock</em> is the tiles
 * that are still to be placed, as one number with a digit for each colour's count.
 */
final class Arrangements {
    private static final int BYTE = 256;

    /** The bits of one tile in an order. */
    final int bits;

    private final int tiles;
    private final int colours;
    private final int fullStock;

    /** What placing a tile of each colour takes off a stock. */
    private final int[] taken;

    /** For each stock, how many arrangements it has. */
    private final int[] ways;

    /** For each stock and colour, how many of the stock's arrangements begin with a lesser colour. */
    private final int[] before;

    // The same as taken and before, for a whole byte of an order at once.
    private final int[] takenByByte = new int[BYTE];
    private final int[] beforeByte;

    /** For the tiles of a row, which must {@link #fit}. */
    Arrangements(byte[] row) {
        int[] counts = counts(row);
        tiles = row.length;
        colours = counts.length;
        bits = bits(colours);
        taken = new int[1 << bits];
        int stocks = 1;
        for (int colour = 0; colour < colours; colour++) {
            taken[colour] = stocks;
            stocks *= counts[colour] + 1;
        }
        fullStock = stocks - 1;
        ways = new int[stocks];
        ways[0] = 1;
        before = new int[stocks << bits];
        beforeByte = new int[stocks * BYTE];
        for (int stock = 1; stock < stocks; stock++) {
            int left = 0;
            for (int colour = 0; colour < colours; colour++) {
                int count = stock / taken[colour] % (counts[colour] + 1);
                before[stock << bits | colour] = ways[stock];
                ways[stock] += count > 0 ? ways[stock - taken[colour]] : 0;
                left += count;
            }
            if ((tiles - left) * bits % Byte.SIZE == 0) {
                tabulateBytes(stock);
            }
        }
    }

    /** Whether a row's orders fit in a long. */
    static boolean fit(byte[] row) {
        return row.length * bits(counts(row).length) < Long.SIZE;
    }

    /** How many arrangements a row's tiles have, however many that is. */
    static double count(byte[] row) {
        int[] seen = new int[Byte.MAX_VALUE + 1];
        double count = 1;
        for (int place = 0; place < row.length; place++) {
            count = count * (place + 1) / ++seen[row[place]];
        }
        return count;
    }

    int count() {
        return ways[fullStock];
    }

    long pack(byte[] row) {
        long order = 0;
        for (int place = 0; place < tiles; place++) {
            order |= (long) row[place] << (bits * place);
        }
        return order;
    }

    int colourAt(long order, int place) {
        return (int) (order >>> (bits * place)) & ((1 << bits) - 1);
    }

    /** An order without the tile at some place. */
    long remove(long order, int place) {
        long earlier = (1L << (bits * place)) - 1;
        return (order & earlier) | (order >>> bits & ~earlier);
    }

    /** An order with one more tile, at some place. */
    long insert(long order, int place, int colour) {
        long earlier = (1L << (bits * place)) - 1;
        return (order & earlier) | (long) colour << (bits * place) | (order & ~earlier) << bits;
    }

    int rank(long order) {
        int rank = 0;
        int stock = fullStock;
        // Colour 0 adds nothing, so the rank is whole once only that colour is left.
        for (long rest = order; rest != 0; rest >>>= Byte.SIZE) {
            int next = (int) rest & 0xFF;
            rank += beforeByte[stock * BYTE + next];
            stock -= takenByByte[next];
        }
        return rank;
    }

    /** Turns ranks into orders. It keeps the tiles that an order shares with the last one, so near ranks are quick. */
    final class Cursor {
        // For each place, the tiles from there on, and the first rank that shares the tiles before it.
        private final int[] stocks = new int[tiles + 1];
        private final int[] firsts = new int[tiles + 1];
        private int placed;
        private long order;

        Cursor() {
            stocks[0] = fullStock;
        }

        long order(int rank) {
            int place = placed;
            while (rank < firsts[place] || rank >= firsts[place] + ways[stocks[place]]) {
                place--;
            }
            order &= (1L << (bits * place)) - 1;
            for (; place < tiles; place++) {
                int row = stocks[place] << bits;
                int colour = 0;
                for (int other = 1; other < colours; other++) {
                    colour += (firsts[place] + before[row + other] - rank - 1) >>> 31;
                }
                order |= (long) colour << (bits * place);
                firsts[place + 1] = firsts[place] + before[row + colour];
                stocks[place + 1] = stocks[place] - taken[colour];
            }
            placed = tiles;
            return order;
        }
    }

    /** A byte that the stock cannot supply gets a meaningless entry, which is never read. */
    private void tabulateBytes(int stock) {
        for (int next = 0; next < BYTE; next++) {
            int rank = 0;
            int used = 0;
            for (int place = 0; place < Byte.SIZE / bits; place++) {
                int colour = colourAt(next, place);
                rank += before[Math.max(0, stock - used) << bits | colour];
                used += taken[colour];
            }
            beforeByte[stock * BYTE + next] = rank;
            takenByByte[next] = used;
        }
    }

    private static int bits(int colours) {
        return colours <= 4 ? 2 : colours <= 16 ? 4 : Byte.SIZE;
    }

    /** How many tiles of a row have each colour. */
    static int[] counts(byte[] row) {
        int[] counts = new int[1];
        for (byte colour : row) {
            counts = colour < counts.length ? counts : Arrays.copyOf(counts, colour + 1);
            counts[colour]++;
        }
        return counts;
    }
}
