package npuzzle.pattern;

import npuzzle.board.Size;

/** The index that all tables of one board size and tile count share. */
record TableIndex(Placements placements, TileOrder order) {
    TableIndex(Size size, int tiles) {
        this(new Placements(size, tiles), new TileOrder(tiles, size.width() - 1));
    }

    /** A placement's entries are one row of bits, padded to whole words. */
    int wordsPerRow() {
        return (order.count() + Long.SIZE - 1) / Long.SIZE;
    }

    int words() {
        return placements.count() * wordsPerRow();
    }
}
