package npuzzle.board;

/**
 * What no move can change. A move along a row keeps the tiles' order. A move along a column carries one tile past
 * width - 1 others, so it keeps the parity of the inversions on an odd width, and flips it with the blank's row on an
 * even one. Two boards are connected exactly when their {@link #even} agree.
 *
 * @param inversions the pairs of tiles in which the larger comes first along the rows; the blank is no tile
 * @param blankRow the blank's row, from 1 at the top
 * @param rowCounts whether the blank's row adds to the sum, as it does on an even width
 */
public record Parity(int inversions, int blankRow, boolean rowCounts) {
    public static Parity of(Board board) {
        Size size = board.size();
        // Each tile in a later cell has a bit here, so the smaller of them are counted a word at a time.
        long[] later = new long[size.cells() / Long.SIZE + 1];
        int inversions = 0;
        for (int cell = size.cells() - 1; cell >= 0; cell--) {
            int tile = board.tileAt(cell);
            for (int word = 0; word < tile / Long.SIZE; word++) {
                inversions += Long.bitCount(later[word]);
            }
            inversions += Long.bitCount(later[tile / Long.SIZE] & ((1L << tile) - 1));
            later[tile / Long.SIZE] |= tile == 0 ? 0 : 1L << tile;
        }
        return new Parity(inversions, size.row(board.blank()) + 1, size.width() % 2 == 0);
    }

    public boolean even() {
        return (inversions + (rowCounts ? blankRow : 0)) % 2 == 0;
    }
}
