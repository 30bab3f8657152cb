package npuzzle.input.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;
import npuzzle.input.layout.Line;
import npuzzle.input.layout.LineScanner;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.Row;
import org.jspecify.annotations.Nullable;

/** Keeps the rows of a mistyped board together, so that a typo costs one error and leaves no smaller board behind. */
record Typos(LineScanner lines, Grids grids, Headings headings, Tally tally) {
    /** The board that begins at the next line, or else the rows of one fault. */
    Block next(@Nullable Size hint) {
        Block block = grids.boardAt(0, hint, true);
        if (block == null) {
            return strayAt(0, 0);
        } else if (lines.peek(0) instanceof Line.Tiles line
                && block.end() == 1
                && grids.standsAlone(line, Objects.requireNonNull(block.boards()))) {
            return block;
        }
        Cells board = block.board();
        // A row such as ". . ." is no divider where the grid lacks a row to be square.
        if (lines.peek(block.end()) instanceof Line.Marks marks
                && !marks.row().first().equals(LooseGoal.ANY)
                && marks.row().size() == board.size().width()
                && board.size().height() < board.size().width()) {
            return new Block(
                    Stream.concat(block.rows().stream(), Stream.of(marks.row())).toList(), block.end() + 1, null);
        }
        int at = grids.rowAfter(block.end());
        if (!(lines.peek(at) instanceof Line.Tiles below)) {
            return block;
        }
        // Four tiles above long rows that make no board are more likely their first row or their header.
        boolean mayBeTop =
                block.end() == 1 && board.size().cells() == 4 && below.row().size() >= 4;
        // One tile alone may be a stray digit between two rows, so its being a repeat says nothing.
        boolean repeats = below.cells().size() > 1 && Grids.repeatsMost(board.written(), below.cells());
        if ((!mayBeTop && repeats) || grids.boardAt(at) != null || headings.announces(at)) {
            return block;
        }
        Block stray = strayAt(at, at);
        boolean mayHead = stray.rows().size() == 1 && beginsBoardOrGoal(grids.rowAfter(stray.end()));
        return (mayBeTop && stray.rows().size() > 1) || belongsTo(board, stray.rows(), mayHead)
                ? strayAt(0, at)
                : block;
    }

    /** A partial goal's first rows may make no board by themselves, but its stars show what it is. */
    private boolean beginsBoardOrGoal(int at) {
        return grids.boardAt(at) != null
                || (lines.peek(at) instanceof Line.Tiles line
                        && Collections.frequency(line.cells(), LooseGoal.ANY) > 1);
    }

    /** The lines of one fault, which reaches at least to a given line. */
    private Block strayAt(int from, int atLeast) {
        Line.Tiles first = (Line.Tiles) Objects.requireNonNull(lines.peek(from));
        List<Row> rows = new ArrayList<>(first.rows());
        Set<String> tiles = new HashSet<>(first.cells());
        int end = from + 1;
        while (rows.size() <= Size.MAX_SIDE
                && !Grids.isMistypedBoard(first)
                && lines.peek(grids.rowAfter(end)) instanceof Line.Tiles line) {
            int at = grids.rowAfter(end);
            if (at > atLeast
                    && (Grids.repeatsMost(tiles, line.cells())
                            || Grids.isMistypedBoard(line)
                            || beginsAnother(first, rows, at))) {
                break;
            }
            rows.addAll(line.rows());
            tiles.addAll(line.cells());
            end = at + 1;
        }
        return new Block(rows, end, null);
    }

    /** Whether a line below stray rows begins a board that they are no part of, or a heading, or another paragraph. */
    private boolean beginsAnother(Line.Tiles first, List<Row> rows, int at) {
        Block below = grids.boardAt(at);
        boolean apart = lines.peek(at - 1) == Line.Break.EMPTY;
        if (below == null) {
            if (apart && lines.peek(at + 1) instanceof Line.Tiles) {
                return true;
            }
            Block headed =
                    headings.isHeading(at) && rows.get(0).size() > 2 ? grids.boardAt(grids.rowAfter(at + 1)) : null;
            return (headed != null && !belongsTo(headed.board(), rows, false)) || headings.announces(at);
        }
        // The last rows of a mistyped grid may make a board with the first rows of the next grid.
        int next = at;
        for (int row = rows.size(); row < below.rows().size(); row++) {
            next = grids.rowAfter(next + 1);
        }
        boolean shifted =
                next > at && !headings.mayHead(first, below.board().size().width()) && grids.boardAt(next) != null;
        return !shifted && !belongsTo(below.board(), rows, rows.size() == 1);
    }

    /**
     * Whether stray rows are part of a larger, mistyped board, because they hold the tiles that would come next.
     *
     * @param mayHead whether they are one line above a board, whose number or title they may be
     */
    private boolean belongsTo(Cells board, List<Row> rows, boolean mayHead) {
        Row row = rows.get(0);
        int number = row.size() == 1 && !row.hasEmptyCell() ? Chars.number(row.first()) : -1;
        boolean word = Heading.isWord(row.first());
        if (mayHead
                && (number >= 0
                        ? board.isSquare() || number < 10 || tally.mayBePlace(number)
                        : word && board.isSquare())) {
            return false;
        }
        // One typo spoils a cell, or joins two, or splits one in two. Of two cells, it may leave no sound one.
        List<String> cells =
                rows.stream().flatMap(each -> each.spelled().cells().stream()).toList();
        int most = board.size().cells() + cells.size() + 2;
        int known = board.size().cells();
        boolean lacksBlank = board.written().contains(Integer.toString(known));
        long next = cells.stream()
                .mapToInt(Grid::tile)
                .filter(tile -> (tile >= known && tile < most) || (tile == 0 && lacksBlank))
                .count();
        long repeated = cells.stream()
                .mapToInt(Grid::tile)
                .filter(tile -> tile >= 0 && tile < known)
                .count();
        // One letter alone is too weak a sign that the board has tiles beyond 9.
        boolean weak = next == 1 && cells.stream().noneMatch(cell -> Chars.number(cell) >= 0);
        if (next == 0 || weak) {
            return board.size().width() == 2
                    && cells.size() <= 2
                    && repeated == 0
                    && cells.stream().anyMatch(cell -> Chars.number(cell) < 0 && !Heading.isWord(cell));
        }
        return cells.size() - next <= (word ? 1 : 2) || (2 * next >= cells.size() && repeated <= 2);
    }
}
