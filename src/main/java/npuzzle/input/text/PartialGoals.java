package npuzzle.input.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import npuzzle.board.Size;
import npuzzle.input.ReadOptions;
import npuzzle.input.layout.Line;
import npuzzle.input.layout.LineScanner;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.NumberAlphabet;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.WholeLine;
import org.jspecify.annotations.Nullable;

/**
 * Looks ahead for a goal that has stars, where a goal is due. A line such as {@code * * *} may be one of its rows or a
 * divider, and the start above it tells which.
 */
record PartialGoals(LineScanner lines, Grids grids, ReadOptions options) {
    /**
     * The board that was read last, and the lines that it stood on.
     *
     * @param belowSides whether a line above it gave its rows and columns
     */
    record Start(Size size, Block block, boolean belowSides) {
        boolean isOnOneLine() {
            return block.end() == 1;
        }

        boolean touches(Row row) {
            return row.line() == block.lastLine() + 1;
        }

        boolean isSingleSpaced() {
            return block.end() == size.height();
        }
    }

    /** Whether the next line is stars that the goal below them can do without. */
    boolean beginsWithDivider(Start start) {
        if (!(lines.peek(0) instanceof Line.Marks marks)) {
            return false;
        }
        Block with = rowsAt(0, start.size());
        if (with != null && start.isSingleSpaced() && (spacing(1) > 1 || !start.touches(marks.row()))) {
            return false; // Of two readings, the one that is spaced like the start wins.
        }
        Block without = rowsAt(1, start.size());
        without = without != null ? without : grids.boardAt(1);
        return without != null
                && without.board().size().equals(start.size())
                && (start.touches(marks.row()) || without.isWhole());
    }

    /**
     * The partial goal of some size that the next rows make, single-spaced or double-spaced, or else null. Where either
     * end may be a divider, the block holds both, and {@link Cells#fitted} judges it.
     *
     * @param announced whether its height is certain, so that its answer need not wait for the line below
     */
    @Nullable
    Block ofSize(Size size, boolean announced) {
        Block goal = rowsAt(0, size);
        boolean starsOnTop = lines.peek(0) instanceof Line.Marks;
        if (goal == null || (announced && !starsOnTop)) {
            return goal;
        }
        boolean doubleSpaced = spacing(0) > 1;
        int next = goal.end() + (doubleSpaced && lines.peek(goal.end()) == Line.Break.EMPTY ? 1 : 0);
        Row over = rowAt(next, size);
        if (over == null) {
            return goal;
        } else if (lines.peek(next) instanceof Line.Tiles) {
            // A row that is left over shows that the top line is a divider, or that the goal is higher than the start.
            return starsOnTop || grids.boardAt(next) == null ? null : goal;
        } else if (starsOnTop && next > goal.end()) {
            return new Block(
                    Stream.concat(goal.rows().stream(), Stream.of(over)).toList(), next + 1, null);
        }
        // Stars that touch a double-spaced goal are a divider. Two rows alone are too few to show that it is so spaced.
        return !starsOnTop || (doubleSpaced && size.height() > 2) ? goal : null;
    }

    /**
     * The goal that begins with a line of marks, or null if that line is a divider. It may be a goal of stars alone.
     *
     * @param titled whether a title calls it the goal
     */
    @Nullable
    Block beginningWith(Row first, @Nullable Start start, @Nullable Size hint, boolean titled) {
        Block block = grids.boardAt(0);
        if (block != null) {
            return block.isWhole() ? null : block;
        }
        List<Row> rows = new ArrayList<>();
        while (rows.size() < Size.MAX_SIDE
                && lines.peek(rows.size()) instanceof Line.Marks marks
                && marks.row().size() == first.size()) {
            rows.add(marks.row());
        }
        Cells stars = NumberAlphabet.INSTANCE.accepted(rows, start != null ? start.size() : hint);
        if (stars == null || (start != null && !stars.size().equals(start.size()))) {
            return null;
        }
        // One line of stars is the usual divider, so it is a goal only where the start was one line too.
        int after = grids.rowAfter(0);
        boolean last = lines.peek(lines.peek(after) == Line.Break.END ? grids.rowAfter(after + 1) : after) == null;
        boolean isGoal =
                rows.size() > 1 ? last || options.pairs() : last && (start == null || start.isOnOneLine() || titled);
        return isGoal ? new Block(rows, rows.size(), null) : null;
    }

    /** The evenly spaced rows from a line on, if they make a partial goal of some size. */
    private @Nullable Block rowsAt(int from, Size size) {
        List<Row> rows = new ArrayList<>();
        int at = from;
        for (Row row = rowAt(at, size); row != null; row = rowAt(at, size)) {
            rows.add(row);
            if (rows.size() == size.height()) {
                Cells goal = NumberAlphabet.INSTANCE.accepted(rows, null);
                return goal == null || goal.board() != null ? null : new Block(rows, at + 1, WholeLine.of(goal));
            } else if (spacing(at) != spacing(from)) {
                break;
            }
            at += spacing(from);
        }
        return null;
    }

    /** How far below a row the next one is. */
    private int spacing(int at) {
        return lines.peek(at + 1) == Line.Break.EMPTY ? 2 : 1;
    }

    /** The row on a line, if it is as wide as a board of some size. */
    private @Nullable Row rowAt(int at, Size size) {
        Line line = lines.peek(at);
        Row row = line instanceof Line.Tiles tiles && tiles.rows().size() == 1
                ? tiles.row()
                : line instanceof Line.Marks marks ? marks.row() : null;
        return row != null && row.spelled().size() == size.width() ? row : null;
    }
}
