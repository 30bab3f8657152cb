package npuzzle.input.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import npuzzle.board.Size;
import npuzzle.input.tiles.Judge;
import npuzzle.input.tiles.NumberJudge;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** The blocks of numbered tiles, with the guards that keep a slip from making a board up. */
final class NumberBlocks implements Blocks {
    /** No grid that people type is wider, so a wider row that nothing continues is a board on one line. */
    private static final int WIDEST_TYPED_ROW = 6;

    private final Pieces pieces;
    private final Candidates candidates;
    private final int fewestTiles;

    NumberBlocks(Pieces pieces, @Nullable Size size) {
        this.pieces = pieces;
        fewestTiles = Words.fewestTiles(size);
        candidates = new Candidates(pieces, fewestTiles);
    }

    @Override
    public Judge judge() {
        return NumberJudge.INSTANCE;
    }

    @Override
    public @Nullable Block boards(int at, @Nullable Sides sides) {
        Block announced = candidates.announced(at, sides);
        if (announced != null && (pieces.pausesAfter(announced.last()) || !isCutOff(at, announced))) {
            return announced;
        }
        int height = candidates.announcedHeight(at, sides);
        if (height > 0 && pieces.pausesAfter(at + height - 1)) {
            return null;
        }
        Block block = candidates.any(at, sides);
        return block == null || isCutOff(at, block) ? null : block;
    }

    /** Some rows of a mistyped board may be a board themselves, but seldom a square one with a 0. No other may touch an error. */
    private boolean isCutOff(int at, Block block) {
        boolean ownLine = block.last() == at
                && !(pieces.at(at).listed() && block.reading().size().cells() == 4);
        if (ownLine || isSure(at, block)) {
            return false;
        }
        int next = block.last() + 1;
        int line = pieces.at(block.last()).line();
        if (pieces.onLine(next, line).is(Piece.Kind.END_OF_LIST)
                && pieces.onLine(next + 1, line).isRow()) {
            next++;
        }
        Piece below = pieces.at(next);
        return below.isRow()
                && !TextReader.isClosingLine(below.row())
                && candidates.any(next, null) == null
                && !beginsUnderHeading(next);
    }

    private boolean isSure(int at, Block block) {
        Size size = block.reading().size();
        String count = Integer.toString(size.cells());
        for (int i = at; i <= block.last(); i++) {
            if (block.last() > at
                    && pieces.at(i).isRow()
                    && pieces.at(i).row().filled().contains(count)) {
                return false;
            }
        }
        return size.width() == size.height() && size.width() > 2;
    }

    @Override
    public boolean isHeading(int at) {
        Piece piece = pieces.at(at);
        if (!piece.isRow() || candidates.isWholeLine(piece) || isColumn(at)) {
            return false;
        }
        Row row = piece.row();
        int next = tilesBelow(at);
        if (next < 0) {
            return false;
        }
        Piece below = pieces.at(next);
        boolean few = isFew(List.of(row));
        boolean apart = !below.isRow()
                || (Row.spelt(below.rows()).get(0).width() > 2 && !new Stack(row).continuesWith(below.row()));
        if (few && (row.toString().length() == 1 || apart || (row.width() == 1 && candidates.announces(next)))) {
            return true;
        }
        Sides sides = Sides.of(row);
        boolean worded = row.filled().stream().anyMatch(Tokens::isWord)
                || row.filled().stream().allMatch(Tokens::hasLetter);
        Block board = few || worded || sides != null ? candidates.near(next, sides) : null;
        if (board == null || (sides != null && sides.fit(board.reading().size()))) {
            return board != null;
        }
        return isSure(next, board)
                && (worded || (few && endsEvenly(next, board.reading().size().width())));
    }

    /** Two lone numbers may be a count and a side, but three are a board of one tile a line. */
    private boolean isColumn(int at) {
        return IntStream.range(at, at + 3)
                .mapToObj(pieces::at)
                .allMatch(piece -> piece.isRow() && piece.row().toString().length() <= 2);
    }

    /** The index of the next tiles, past one title and any empty lines, or -1. */
    private int tilesBelow(int at) {
        int next = pieces.afterEmptyLines(at + 1);
        next = pieces.at(next).is(Piece.Kind.TITLE) ? pieces.afterEmptyLines(next + 1) : next;
        return pieces.at(next).is(Piece.Kind.TILES) ? next : -1;
    }

    /** Whether a row is a number, or both sides, above a board. */
    private boolean beginsUnderHeading(int at) {
        Row row = pieces.at(at).row();
        Sides sides = Sides.of(row);
        Block board =
                (sides != null || row.width() == 1) && isHeading(at) ? candidates.near(tilesBelow(at), sides) : null;
        return board != null
                && (sides == null
                        || !sides.binding()
                        || sides.fit(board.reading().size()));
    }

    @Override
    public boolean isFew(List<Row> written) {
        int cells = 0;
        for (Row row : written.size() > 1 ? Row.spelt(written) : written) {
            cells += row.width();
            if (row.filled().stream().anyMatch(cell -> cell.length() >= fewestTiles && Tokens.hasDigit(cell))) {
                return false;
            }
        }
        return cells < 3;
    }

    /** An error is one long line, or else all the rows up to where a board is sure to begin. */
    @Override
    public List<Row> takeError(@Nullable Sides sides) {
        Piece first = pieces.at(0);
        List<Row> rows = new ArrayList<>(first.rows());
        boolean alone = !first.isRow() || candidates.standsAlone(0);
        boolean line = alone
                && (!first.isRow()
                        || Row.spelt(rows).get(0).width() > WIDEST_TYPED_ROW
                        || candidates.isWholeLine(first));
        int height = line ? 1 : candidates.announcedHeight(0, sides);
        boolean spaced = true;
        while (rows.size() < Row.MAX_CELLS && !line && !(rows.size() == height && pieces.pausesAfter(0))) {
            int next = spaced ? pieces.afterEmptyLines(1) : 1;
            boolean beginsParagraph =
                    next > 1 && pieces.at(next).isRow() && pieces.at(next + 1).isRow();
            if (!pieces.at(next).isRow() || beginsParagraph || beginsBoard(next, rows, alone, height)) {
                break;
            }
            spaced = next > 1;
            rows.add(pieces.at(next).row());
            pieces.take(next);
        }
        pieces.take(1);
        return rows;
    }

    /** Whether a board surely begins below the rows of an error. */
    private boolean beginsBoard(int at, List<Row> error, boolean alone, int height) {
        Block line = candidates.line(at, null);
        if (line != null && (line.reading().size().cells() > 4 || (alone && error.size() == 1))) {
            return true;
        }
        boolean mayBeLast = error.size() + 1 == height || pieces.at(at + 1).is(Piece.Kind.EMPTY_LINE);
        if (error.size() < 2 || (mayBeLast && pieces.pausesAfter(at))) {
            return false;
        }
        Block grid = candidates.grid(at);
        if (grid == null || !grid.reading().first().isSquare()) {
            return beginsUnderHeading(at);
        }
        int side = grid.reading().size().width();
        return error.size() % side == 0 && endsEvenly(at, side);
    }

    /** Whether whole boards fill the rest of a paragraph. If not, the rows of two stacked boards may have made a third. */
    private boolean endsEvenly(int at, int side) {
        int rest = candidates.paragraph(at).size();
        return rest % side == 0 || rest > Size.MAX_SIDE;
    }
}
