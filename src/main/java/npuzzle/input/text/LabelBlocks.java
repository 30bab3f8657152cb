package npuzzle.input.text;

import java.util.List;
import java.util.stream.IntStream;
import npuzzle.input.layout.GridLayouts;
import npuzzle.input.layout.LineLayouts;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.LabelJudge;
import npuzzle.input.tiles.Row;
import org.jspecify.annotations.Nullable;

/** The blocks of labels. Any rectangle is a board, so the tiles cannot show where one ends: a grid ends at an empty line. */
record LabelBlocks(Pieces pieces, LabelJudge judge) implements Blocks {
    @Override
    public @Nullable Block boards(Sides sides) {
        if (isHeading(0)) {
            return null;
        }
        List<Cells> line =
                new LineLayouts(judge, sides.shape()).bare(pieces.at(0).rows());
        if (!pieces.at(0).isRow() || (!line.isEmpty() && standsAlone(line.get(0), sides))) {
            return Block.of(line, 0);
        }
        List<Piece> paragraph =
                IntStream.rangeClosed(0, endOfError()).mapToObj(pieces::at).toList();
        List<Row> rows = paragraph.stream().map(Piece::row).toList();
        Cells grid = judge.grid(rows);
        if (grid == null && rows.stream().noneMatch(row -> judge.mayHoldBlank(row.filled()))) {
            grid = judge.grid(GridLayouts.aligned(
                    rows, paragraph.stream().map(Piece::text).toList()));
        }
        return grid == null ? null : Block.of(List.of(grid), endOfError());
    }

    /** A grid has one blank, so lines that each hold one are boards. But four labels are too often a row to go by that. */
    private boolean standsAlone(Cells line, Sides sides) {
        Piece below = pieces.at(1);
        return !below.isRow()
                || line.size().equals(sides.shape())
                || (line.size().cells() > 4
                        && judge.mayHoldBlank(line.labels())
                        && judge.mayHoldBlank(Row.spelt(below.rows()).get(0).filled()));
    }

    /** A size, unless it may as well be the first row of the grid below it. */
    @Override
    public boolean isHeading(int at) {
        Piece piece = pieces.at(at);
        if (!piece.isRow()
                || piece.row().width() > 2
                || Sides.of(piece.row()).sizes().isEmpty()) {
            return false;
        }
        Piece below = pieces.at(pieces.below(at));
        return below.is(Piece.Kind.TILES)
                && (!below.isRow()
                        || below.row().width() > 2
                        || below.width() > piece.width() + 1
                        || piece.width() == 1);
    }

    @Override
    public int endOfError() {
        return pieces.at(0).isRow() ? pieces.paragraph(0) - 1 : 0;
    }
}
