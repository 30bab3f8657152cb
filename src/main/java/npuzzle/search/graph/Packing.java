package npuzzle.search.graph;

import java.util.Random;

/** Boards as a few longs, with as few bits a tile as the size needs. A 15-puzzle is one long. */
final class Packing {
    private final int bits;
    private final int tilesPerWord;
    private final int[] wordOf;
    private final int[] shiftOf;
    private final int[] placeOfBit = new int[Long.SIZE];
    private final long[] wordFactors;
    private final long[] cellFactors;

    Packing(int cells) {
        bits = Integer.SIZE - Integer.numberOfLeadingZeros(cells - 1);
        tilesPerWord = Long.SIZE / bits;
        wordOf = new int[cells];
        shiftOf = new int[cells];
        wordFactors = new long[(cells + tilesPerWord - 1) / tilesPerWord];
        cellFactors = new long[cells];
        for (int bit = 0; bit < Long.SIZE; bit++) {
            placeOfBit[bit] = bit / bits;
        }
        Random random = new Random(1);
        for (int word = 0; word < wordFactors.length; word++) {
            wordFactors[word] = random.nextLong() | 1;
        }
        for (int cell = 0; cell < cells; cell++) {
            wordOf[cell] = cell / tilesPerWord;
            shiftOf[cell] = cell % tilesPerWord * bits;
            cellFactors[cell] = wordFactors[wordOf[cell]] << shiftOf[cell];
        }
    }

    int words() {
        return wordFactors.length;
    }

    long[] pack(int[] tiles) {
        long[] state = new long[words()];
        for (int cell = 0; cell < tiles.length; cell++) {
            state[wordOf[cell]] |= (long) tiles[cell] << shiftOf[cell];
        }
        return state;
    }

    /** Changes a board, in both its forms, into another, and returns the blank's new cell. Only the cells that differ cost time. */
    int become(long[] other, long[] state, int[] tiles, int blank) {
        long tileMask = (1L << bits) - 1;
        int moved = blank;
        for (int word = 0; word < state.length; word++) {
            for (long differing = state[word] ^ other[word]; differing != 0; ) {
                int cell = word * tilesPerWord + placeOfBit[Long.numberOfTrailingZeros(differing)];
                tiles[cell] = (int) ((other[word] >>> shiftOf[cell]) & tileMask);
                moved = tiles[cell] == 0 ? cell : moved;
                differing &= ~(tileMask << shiftOf[cell]);
            }
            state[word] = other[word];
        }
        return moved;
    }

    int[] unpack(long[] state) {
        int[] tiles = new int[wordOf.length];
        become(state, new long[state.length], tiles, 0);
        return tiles;
    }

    /** Writes the board that follows when a tile slides into the blank's cell. */
    void slide(long[] state, int tile, int from, int to, long[] after) {
        long left = (long) tile << shiftOf[from];
        long entered = (long) tile << shiftOf[to];
        if (state.length == 1) {
            after[0] = state[0] ^ left ^ entered;
        } else {
            System.arraycopy(state, 0, after, 0, state.length);
            after[wordOf[from]] ^= left;
            after[wordOf[to]] ^= entered;
        }
    }

    /** A weighted sum of the tiles, to be hashed. */
    long sum(long[] state) {
        long sum = state[0] * wordFactors[0];
        for (int word = 1; word < state.length; word++) {
            sum += state[word] * wordFactors[word];
        }
        return sum;
    }

    /** What a slide adds to the sum. */
    long sumChange(int tile, int from, int to) {
        return tile * (cellFactors[to] - cellFactors[from]);
    }
}
