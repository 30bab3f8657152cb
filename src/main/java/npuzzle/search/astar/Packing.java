package npuzzle.search.astar;

/** Boards as a few longs, with as few bits a tile as the size needs. A 15-puzzle is one long. */
final class Packing {
    private final int bits;
    private final int words;
    private final int[] wordOf;
    private final int[] shiftOf;

    Packing(int cells) {
        bits = Integer.SIZE - Integer.numberOfLeadingZeros(cells - 1);
        int tilesPerWord = Long.SIZE / bits;
        words = (cells + tilesPerWord - 1) / tilesPerWord;
        wordOf = new int[cells];
        shiftOf = new int[cells];
        for (int cell = 0; cell < cells; cell++) {
            wordOf[cell] = cell / tilesPerWord;
            shiftOf[cell] = cell % tilesPerWord * bits;
        }
    }

    int words() {
        return words;
    }

    long[] pack(int[] tiles) {
        long[] state = new long[words];
        for (int cell = 0; cell < tiles.length; cell++) {
            state[wordOf[cell]] |= (long) tiles[cell] << shiftOf[cell];
        }
        return state;
    }

    /** Fills in the tiles, and returns the blank's cell. */
    int unpack(long[] state, int[] tiles) {
        int blank = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            int tile = (int) (state[wordOf[cell]] >>> shiftOf[cell]) & ((1 << bits) - 1);
            tiles[cell] = tile;
            blank |= cell & ((tile - 1) >> 31); // only the blank makes that negative
        }
        return blank;
    }

    /** Slides a tile between its cell and the blank's, in either direction. */
    void slide(long[] state, int tile, int from, int to) {
        state[wordOf[from]] ^= (long) tile << shiftOf[from];
        state[wordOf[to]] ^= (long) tile << shiftOf[to];
    }
}
