package npuzzle.input.text;

import java.util.List;
import java.util.stream.IntStream;
import npuzzle.board.Size;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** The blocks of numbered tiles, with the guards that keep a slip from making a board up. */
record NumberBlocks(Pieces pieces, Candidates candidates, int fewestTiles) implements Blocks {
    /** No grid that people type is wider, so a wider row that nothing continues is a board on one line. */
    private static final int WIDEST_TYPED_ROW = 6;

    @Override
    public @Nullable Block boards(Sides sides) {
        // A lone number above the rows may be a count, so they need not end where it says.
        Block block = candidates.announced(0, sides);
        block = block == null || isCutOff(block) ? candidates.any(0, sides) : block;
        return block == null || isCutOff(block) ? null : block;
    }

    /** Whether some rows are too few tiles to be a mistyped board. */
    static boolean areFew(List<Row> rows, int fewestTiles) {
        List<String> cells = (rows.size() > 1 ? Row.spelt(rows) : rows)
                .stream().flatMap(row -> row.filled().stream()).toList();
        String text = String.join("", cells);
        // A number as long as an unspaced board is no size, count or date.
        return cells.size() < 3 && !Tokens.mayBeBoard(text, fewestTiles) && !text.matches("\\d{9,}");
    }

    /** Some rows of a mistyped board may be a board themselves, but seldom a square one with a 0. No other may touch an error. */
    private boolean isCutOff(Block block) {
        boolean ownLine =
                block.last() == 0 && !(pieces.at(0).listed() && block.size().cells() == 4);
        if (ownLine || isSure(0, block)) {
            return false;
        }
        int line = pieces.at(block.last()).line();
        boolean moreOfList = pieces.onLine(block.last() + 1, line).is(Piece.Kind.END_OF_LIST)
                && pieces.onLine(block.last() + 2, line).isRow();
        int next = block.last() + (moreOfList ? 2 : 1);
        return pieces.at(next).isRow()
                && !pieces.at(next).row().toString().equals(TextReader.CLOSING_LINE)
                && candidates.any(next, Sides.NONE) == null
                && !beginsUnderHeading(next);
    }

    private boolean isSure(int at, Block block) {
        Size size = block.size();
        return size.width() == size.height()
                && size.width() > 2
                && IntStream.rangeClosed(at, block.last())
                        .mapToObj(pieces::at)
                        .noneMatch(
                                piece -> piece.isRow() && piece.row().filled().contains("" + size.cells()));
    }

    @Override
    public boolean isHeading(int at) {
        // Two lone numbers may be a count and a side, but three are a board of one tile a line.
        boolean column = IntStream.range(at, at + 3)
                .mapToObj(pieces::at)
                .allMatch(piece -> piece.isRow() && piece.row().toString().length() <= 2);
        int next = tilesBelow(at);
        if (column || !pieces.at(at).isRow() || !pieces.at(next).is(Piece.Kind.TILES)) {
            return false;
        }
        Row row = pieces.at(at).row();
        Piece below = pieces.at(next);
        boolean few = areFew(List.of(row), fewestTiles);
        boolean apart = below.line() == row.line()
                || ((!below.isRow() || below.width() > 2) && !new Stack(row).continuesWith(below));
        if (candidates.announces(at)
                || (few
                        && (apart
                                || row.toString().length() == 1
                                || (row.width() == 1 && candidates.announces(next))))) {
            return true;
        }
        // It may be a first row with a slip, unless the board below is whole without it.
        boolean foreign = (row.width() > 1 && row.filled().stream().allMatch(Tokens::hasLetter))
                || (row.width() <= 3
                        && row.filled().stream().anyMatch(cell -> Tokens.isWord(cell) || cell.matches("\\d{4}")));
        Block board = few || foreign ? candidates.near(next, Sides.NONE) : null;
        return board != null && isSure(next, board) && (foreign || candidates.endsEvenly(next, board));
    }

    /** An error is one long line, or else all the rows up to where a board is sure to begin. */
    @Override
    public int endOfError() {
        Piece first = pieces.at(0);
        boolean alone = candidates.standsAlone(0);
        boolean line = !first.isRow()
                || (alone && first.width() > WIDEST_TYPED_ROW)
                || Words.holdsBoard(first.row().first());
        int last = 0;
        for (int rows = 1; rows < Row.MAX_CELLS && !line; rows++) {
            int next = last == 0 || !pieces.at(last - 1).isRow() ? pieces.below(last) : last + 1;
            boolean newParagraph = next > last + 1
                    && pieces.at(next).isRow()
                    && pieces.at(next + 1).isRow();
            if (!pieces.at(next).isRow() || newParagraph || beginsBoard(next, rows, alone)) {
                break;
            }
            last = next;
        }
        return last;
    }

    /** Whether a board surely begins below so many rows of an error. */
    private boolean beginsBoard(int at, int rows, boolean firstIsAlone) {
        Block block = candidates.near(at, Sides.NONE);
        if (block == null) {
            return rows > 1 && beginsUnderHeading(at);
        } else if (block.last() == at) {
            return block.size().cells() > 4 || (rows == 1 && firstIsAlone);
        }
        return block.size().width() == block.size().height()
                && rows % block.size().width() == 0
                && candidates.endsEvenly(at, block);
    }

    /** Whether a row is a number, or both sides, above a board. */
    private boolean beginsUnderHeading(int at) {
        return candidates.announces(at)
                || (pieces.at(at).row().width() == 1
                        && isHeading(at)
                        && candidates.near(tilesBelow(at), Sides.NONE) != null);
    }

    /** The index of the next piece, past one title and any empty lines. */
    private int tilesBelow(int at) {
        int next = pieces.below(at);
        return pieces.at(next).is(Piece.Kind.TITLE) ? pieces.below(next) : next;
    }
}
