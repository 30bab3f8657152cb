package npuzzle.input.text;

import java.util.List;
import java.util.stream.IntStream;
import npuzzle.input.layout.LineLayouts;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.LabelJudge;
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
        if (!pieces.at(0).isRow() || (!line.isEmpty() && standsAlone(line.get(0)))) {
            return Block.of(line, 0);
        }
        Cells grid = judge.grid(IntStream.rangeClosed(0, endOfError())
                .mapToObj(at -> pieces.at(at).row())
                .toList());
        return grid == null ? null : Block.of(List.of(grid), endOfError());
    }

    /** A grid has one blank, so a line that holds one is a board unless a row without one follows. */
    private boolean standsAlone(Cells line) {
        Piece below = pieces.at(1);
        List<String> next = !below.isRow()
                ? List.of()
                : below.row().width() == 1
                        ? below.row().spelt().cells()
                        : below.row().filled();
        boolean moreOfGoal = line.size().cells() == 4 && next.contains("*");
        return next.isEmpty() || (judge.mayHoldBlank(line.labels()) && judge.mayHoldBlank(next) && !moreOfGoal);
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
