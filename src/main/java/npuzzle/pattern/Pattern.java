package npuzzle.pattern;

import npuzzle.board.Size;

/**
 * What one table is for.
 *
 * @param cells the goal cells of its tiles, as bits
 * @param blank the first cell of the region that holds the goal's blank; goals that agree on it share the table
 */
record Pattern(Size size, int cells, int blank) {
    static Pattern of(Size size, int cells, int goalBlank) {
        return new Pattern(size, cells, Integer.numberOfTrailingZeros(new CellSets(size).region(cells, goalBlank)));
    }

    int tiles() {
        return Integer.bitCount(cells);
    }

    /** The entries without regard to the blank: the table has up to about three times as many. */
    long arrangements() {
        return (long) Placements.setCount(size.cells(), tiles()) * TileOrder.count(tiles());
    }

    /** A name that no other pattern has. */
    String name() {
        return size + "-" + Integer.toHexString(cells) + "-" + blank;
    }
}
