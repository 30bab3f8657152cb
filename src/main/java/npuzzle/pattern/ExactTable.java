package npuzzle.pattern;

import npuzzle.board.Puzzle;

/** A table whose pattern holds every tile. A board is named by its blank and by the rank of its tiles' order. */
public final class ExactTable {
    private final PatternTable table;
    private final int[] image;
    private final int[] source;
    private final int[] placementOfBlank;
    private final int allCells;

    ExactTable(Symmetry symmetry, PatternTable table) {
        this.table = table;
        int cells = symmetry.size().cells();
        allCells = (1 << cells) - 1;
        image = new int[cells];
        source = new int[cells];
        placementOfBlank = new int[cells];
        for (int cell = 0; cell < cells; cell++) {
            image[cell] = symmetry.apply(cell);
            source[image[cell]] = cell;
            placementOfBlank[cell] = table.placements.of(allCells ^ 1 << image[cell], image[cell]);
        }
    }

    /** The rank of the start. That of the goal is 0. */
    public int rank(Puzzle puzzle) {
        int[] goals = puzzle.goal().cells();
        int[] goalCells = new int[source.length];
        int tiles = 0;
        for (int cell : source) {
            if (cell != puzzle.start().blank()) {
                goalCells[tiles++] = image[goals[puzzle.start().tileAt(cell)]];
            }
        }
        return TileOrder.rank(goalCells, tiles);
    }

    /** The rank once the blank has moved to a neighbouring cell. */
    public int rankAfter(int rank, int blank, int neighbour) {
        int free = 1 << image[blank];
        return table.order.after(TileOrder.shift(allCells ^ free, 1 << image[neighbour], free), rank);
    }

    /** Bit 1 of a board's distance from the goal. */
    public int bit(int rank, int blank) {
        return table.bit(placementOfBlank[blank], rank);
    }
}
