package npuzzle.search.loose;

import npuzzle.pattern.colour.ColourTable;
import npuzzle.pattern.colour.TileSpace;

/** One look-up: a table, and the colour that it gives to each kind of tile. */
public final class KindView {
    private final TileSpace space;
    private final ColourTable table;
    private final byte[] colourOf;

    KindView(TileSpace space, ColourTable table, byte[] colourOf) {
        this.space = space;
        this.table = table;
        this.colourOf = colourOf;
    }

    int distance(int[] board, int blank) {
        return table.distance(space.entry(board, blank, colourOf));
    }
}
