package npuzzle.input.text;

import npuzzle.board.Size;
import npuzzle.input.layout.Line;
import npuzzle.input.layout.LineScanner;
import npuzzle.input.tiles.Chars;

/** Tells a number or a size above a board from a row of it, by the lines below. */
record Headings(LineScanner lines, Grids grids, Tally tally) {
    /** Whether a lone token is a heading, because the line below shows that it is no row. That line is all it reads. */
    boolean isHeading(int at) {
        if (!(lines.peek(at) instanceof Line.Tiles line)
                || line.lone().isEmpty()
                || !Heading.mayBe(line)
                || (line.lone().length() > 3 && grids.boardAt(at) != null)) {
            return false;
        }
        Line.Tiles below = lines.peek(grids.rowAfter(at + 1)) instanceof Line.Tiles tiles ? tiles : null;
        boolean besideEmptyCell =
                line.row().hasEmptyCell() && (below == null || below.row().size() <= 2);
        return !besideEmptyCell
                && (line.lone().length() == 1 || (below != null && below.lone().isEmpty()));
    }

    /** Whether a line may head a grid of some width. A number as long as its rows can only be a count or a place. */
    boolean mayHead(Line.Tiles line, int width) {
        int number = Chars.number(line.lone());
        boolean likeRow = number >= 10 && Math.abs(line.lone().length() - width) <= 1;
        return Heading.mayBe(line) && (!likeRow || tally.mayBePlace(number) || tally.isAtTop());
    }

    /** Whether a line gives the sides of the grid below it. Above two columns, it may also be their first row. */
    boolean announces(int at) {
        Size sides = lines.peek(at) instanceof Line.Tiles line && line.row().size() == 2 ? Heading.sidesIn(line) : null;
        if (sides == null) {
            return false;
        }
        int top = grids.rowAfter(at + 1);
        int width = lines.peek(top) instanceof Line.Tiles line ? line.cells().size() : 0;
        boolean fits = sides.width() == sides.height()
                || width == sides.width()
                || width == sides.height()
                || width == sides.cells();
        if (at == 0 && fits && (width != 2 || sides.cells() == 4)) {
            return true;
        }
        Block below = grids.boardAt(top);
        if (below == null
                || !grids.isInPlace(below)
                || !Heading.matches(sides, below.board().size())) {
            return below == null && fits && width > 2;
        }
        // Both readings may give a board, and then the one that leaves a row over is wrong.
        int after = grids.rowAfter(below.end());
        Block next = grids.boardAt(after);
        if (grids.boardAt(at) == null || !(lines.peek(after) instanceof Line.Tiles line) || Heading.isEnd(line)) {
            return true;
        }
        return Heading.sidesIn(line) == null
                ? next != null
                : grids.boardAt(grids.rowAfter(after + 1)) != null
                        || (next != null && !(lines.peek(grids.rowAfter(next.end())) instanceof Line.Tiles));
    }
}
