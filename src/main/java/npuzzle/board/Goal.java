package npuzzle.board;

import java.util.Locale;

/** The goals that have names. */
public enum Goal {
    /** 1, 2, 3 and so on along the rows, the blank last. */
    STANDARD,
    /** The blank, then 1, 2, 3 and so on. */
    BLANK_FIRST,
    /** Clockwise from the top left corner inwards, the blank last. */
    SPIRAL;

    public Board board(Size size) {
        int[] tiles = new int[size.cells()];
        if (this == SPIRAL) {
            wind(size, tiles);
        } else {
            int firstCell = this == BLANK_FIRST ? 1 : 0;
            for (int tile = 1; tile < tiles.length; tile++) {
                tiles[firstCell + tile - 1] = tile;
            }
        }
        return Board.of(size, tiles);
    }

    /** The name on the command line, such as {@code blank-first}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static void wind(Size size, int[] tiles) {
        Move[] clockwise = {Move.RIGHT, Move.DOWN, Move.LEFT, Move.UP};
        int turns = 0;
        int cell = 0;
        for (int tile = 1; tile < tiles.length; tile++) {
            tiles[cell] = tile;
            int ahead = size.neighbour(cell, clockwise[turns % 4]);
            cell = ahead >= 0 && tiles[ahead] == 0 ? ahead : size.neighbour(cell, clockwise[++turns % 4]);
        }
    }
}
