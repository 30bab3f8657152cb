package npuzzle.search.graph;

import java.util.Random;
import npuzzle.board.space.State;
import npuzzle.board.space.StateSpace;
import npuzzle.board.space.Step;

/**
 * Packs a board into a few longs, with as few bits for each tile as the size needs. A 15-puzzle takes four bits a tile,
 * and so one long. The first cell is lowest, so the 2x2 board {@code 1 2/3 0} is {@code 0b00_11_10_01}.
 */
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

    /** A cell of a goal that may hold anything is packed as 0. */
    long[] pack(int[] tiles) {
        long[] state = new long[words()];
        for (int cell = 0; cell < tiles.length; cell++) {
            state[wordOf[cell]] |= (long) Math.max(0, tiles[cell]) << shiftOf[cell];
        }
        return state;
    }

    /** Has ones in the bits of each cell that a goal names. */
    long[] maskOfNamedCells(int[] goal) {
        int[] ones = new int[goal.length];
        for (int cell = 0; cell < goal.length; cell++) {
            ones[cell] = goal[cell] == StateSpace.ANY ? 0 : (1 << bits) - 1;
        }
        return pack(ones);
    }

    /**
     * Changes a board, in both its forms, into another, and returns the blank's new cell. Only the cells that differ
     * cost time.
     */
    int become(long[] other, long[] state, int[] tiles, int blank) {
        if (tiles.length == 16) {
            state[0] = other[0];
            return unpackSixteen(other[0], tiles);
        }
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

    /** A 15-puzzle is quicker to unpack whole, with no branch. Taking 1 from each cell borrows first at the blank. */
    private static int unpackSixteen(long board, int[] tiles) {
        for (int cell = 0; cell < 16; cell++) {
            tiles[cell] = (int) (board >>> (4 * cell)) & 15;
        }
        return Long.numberOfTrailingZeros((board - 0x1111_1111_1111_1111L) & ~board & 0x8888_8888_8888_8888L) / 4;
    }

    int[] unpack(long[] state) {
        int[] tiles = new int[wordOf.length];
        become(state, new long[state.length], tiles, 0);
        return tiles;
    }

    /** Writes the board that follows a step. The board before it is given in both its forms. */
    void play(long[] packed, State state, int step, long[] after) {
        after[0] = packed[0];
        if (packed.length > 1) {
            System.arraycopy(packed, 0, after, 0, packed.length);
        }
        int offset = state.offset(step);
        int to = state.blank();
        int left = Step.tiles(step);
        do {
            long tile = state.tiles()[to + offset];
            after[wordOf[to]] ^= tile << shiftOf[to];
            to += offset;
            after[wordOf[to]] ^= tile << shiftOf[to];
        } while (--left > 0);
    }

    /** A weighted sum of the tiles, to be hashed. */
    long sum(long[] state) {
        long sum = state[0] * wordFactors[0];
        for (int word = 1; word < state.length; word++) {
            sum += state[word] * wordFactors[word];
        }
        return sum;
    }

    /** What a step adds to the sum. */
    long sumChange(State state, int step) {
        int offset = state.offset(step);
        int to = state.blank();
        int left = Step.tiles(step);
        long change = 0;
        do {
            change += state.tiles()[to + offset] * (cellFactors[to] - cellFactors[to + offset]);
            to += offset;
        } while (--left > 0);
        return change;
    }
}
