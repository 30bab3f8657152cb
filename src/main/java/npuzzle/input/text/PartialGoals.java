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
    /** The board that was read last, and the lines that it stood on. */
    record Start(Size size, Block block) {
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

    /** Stars that touch the start are a divider if the goal can do without them. */
    boolean beginsWithDivider(Start start) {
        if (!(lines.peek(0) instanceof Line.Marks marks && start.touches(marks.row()))) {
            return false;
        }
        Block goal = rowsAt(1, start.size());
        if (goal != null && start.isSingleSpaced() && spacing(1) > 1 && rowsAt(0, start.size()) != null) {
            return false; // Of two readings, the one that is spaced like the start wins.
        }
        goal = goal != null ? goal : grids.boardAt(1);
        return goal != null && goal.board().size().equals(start.size());
    }

    /**
     * The partial goal that the next rows make for a start of some size, single-spaced or double-spaced, or else null.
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
        int next = goal.end() + spacing(0) - 1;
        Row over = rowAt(next, size);
        if (!starsOnTop) {
            // A row that is left over shows that the goal is higher than the start.
            return over != null && lines.peek(next) instanceof Line.Tiles && grids.boardAt(next) == null ? null : goal;
        } else if (over != null && next > goal.end() && lines.peek(next) instanceof Line.Marks) {
            // Either end may be a divider, so both count as rows, and the goal is refused for its size.
            return new Block(
                    Stream.concat(goal.rows().stream(), Stream.of(over)).toList(), next + 1, null);
        }
        return over != null || rowAt(goal.end(), size) != null ? null : goal;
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
            return block.board().board() == null ? block : null;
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
