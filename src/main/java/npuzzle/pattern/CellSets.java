package npuzzle.pattern;

import npuzzle.board.Size;

/**
 * Sets of cells as the bits of an int. On a board three cells wide, {@code 0b001_011} is the first two cells of the top
 * row and the first of the next.
 */
final class CellSets {
    private final int width;
    private final int all;
    private final int offFirstColumn;
    private final int offLastColumn;

    CellSets(Size size) {
        width = size.width();
        all = (1 << size.cells()) - 1;
        int firstColumn = all / ((1 << width) - 1);
        offFirstColumn = all & ~firstColumn;
        offLastColumn = all & ~(firstColumn << (width - 1));
    }

    int all() {
        return all;
    }

    /** The cells that are next to any of these. */
    int beside(int cells) {
        return (cells << width | cells >>> width | (cells & offLastColumn) << 1 | (cells & offFirstColumn) >>> 1) & all;
    }

    /** The cells that the blank can reach without moving a tile that is in an occupied cell. */
    int region(int occupied, int blank) {
        int region = 0;
        for (int grown = 1 << blank; grown != region; grown |= beside(grown) & ~occupied) {
            region = grown;
        }
        return region;
    }
}
