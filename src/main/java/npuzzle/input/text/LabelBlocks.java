package npuzzle.input.text;

import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Size;
import npuzzle.input.layout.LineLayouts;
import npuzzle.input.layout.Reading;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.LabelJudge;
import npuzzle.input.tiles.Row;
import org.jspecify.annotations.Nullable;

/** The blocks of labels. Any rectangle is a board, so the tiles cannot show where one ends: a grid ends at an empty line. */
record LabelBlocks(Pieces pieces, LabelJudge judge) implements Blocks {
    @Override
    public @Nullable Block boards(int at, @Nullable Sides sides) {
        Piece piece = pieces.at(at);
        if (isHeading(at)) {
            return null;
        }
        Reading line = new LineLayouts(judge, sides == null ? null : sides.shape()).bare(piece.rows());
        if (line != null && (!piece.isRow() || standsAlone(at, line))) {
            return new Block(line, at, line.boards().size() == 2);
        }
        List<Row> rows = paragraph(at);
        Cells grid = rows.size() < 2 || !piece.isRow() ? null : judge.grid(Row.spelt(rows));
        return grid == null ? null : new Block(new Reading(null, List.of(grid)), at + rows.size() - 1, false);
    }

    /** A grid has one blank, so a line that holds one is a board unless a row as wide and without one follows. */
    private boolean standsAlone(int at, Reading line) {
        if (pieces.onLine(at + 1, pieces.at(at).line()).is(Piece.Kind.TO)) {
            return true;
        }
        boolean blank = judge.mayHoldBlank(line.first().labels());
        if (blank && line.size().cells() > 4 && pieces.pausesAfter(at)) {
            return true;
        }
        Piece below = pieces.at(at + 1);
        Row next = below.isRow() ? Row.spelt(below.rows()).get(0) : null;
        boolean open = next != null && line.size().cells() == 4 && next.cells().contains("*");
        return next == null || (blank && !open && judge.mayHoldBlank(next.filled()));
    }

    /** A size, unless it may as well be the first row of the grid below it. */
    @Override
    public boolean isHeading(int at) {
        Piece piece = pieces.at(at);
        if (!piece.isRow() || piece.row().width() > 2 || Sides.of(piece.row()) == null) {
            return false;
        }
        Piece below = pieces.at(pieces.afterEmptyLines(at + 1));
        return below.is(Piece.Kind.TILES)
                && (!below.isRow()
                        || below.row().width() != piece.row().width()
                        || below.row().spelt().width() > 2 * piece.row().spelt().width());
    }

    @Override
    public boolean isFew(List<Row> rows) {
        return false;
    }

    @Override
    public List<Row> takeError(@Nullable Sides sides) {
        Piece first = pieces.at(0);
        List<Row> rows = first.isRow() ? paragraph(0) : first.rows();
        pieces.take(first.isRow() ? rows.size() : 1);
        return rows;
    }

    private List<Row> paragraph(int at) {
        List<Row> rows = new ArrayList<>();
        while (rows.size() <= Size.MAX_SIDE && pieces.at(at + rows.size()).isRow()) {
            rows.add(pieces.at(at + rows.size()).row());
        }
        return rows;
    }
}
