package npuzzle.input.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import npuzzle.board.Size;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Judge;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * The layouts of one line: a board, or a start and its goal, perhaps after a name or both sides. The line is one row,
 * or several if it has slashes.
 *
 * @param shape the shape of a board that shows none, if it has as many cells
 */
public record LineLayouts(Judge judge, @Nullable Size shape) {
    /** A longer number beside an unspaced board is more likely a second board with a slip in it. */
    private static final int MAX_DIGITS_BESIDE = 3;

    /** One board or two, and nothing else. */
    public @Nullable Reading bare(List<Row> rows) {
        Reading one = Reading.of(board(rows));
        return one != null ? one : pair(rows);
    }

    /** As {@link #bare}, but with what people write beside numbered tiles. */
    public @Nullable Reading annotated(List<Row> written) {
        List<Row> rows = withoutLength(written);
        Reading bare = bare(rows);
        if (bare != null) {
            return bare;
        }
        Row first = rows.get(0);
        Reading named = after(1, rows);
        if (named != null && first.first().length() < Math.max(named.size().cells() - 1, 7)) {
            boolean bullet = Tokens.consistsOf(first.first(), "-*•");
            return new Reading(bullet ? null : first.first(), named.boards());
        }
        Reading sized = after(2, rows);
        boolean agrees = sized != null
                && sized.size()
                        .equals(Judge.size(
                                Tokens.number(first.cells().get(0)),
                                Tokens.number(first.cells().get(1))));
        return agrees ? sized : null;
    }

    /**
     * Whether the number before a board could be one of its tiles instead. Then the line is also a board and its length,
     * or a longer board whose shape is not given.
     */
    public boolean nameMayBeTile(Reading reading, List<Row> rows) {
        Row row = rows.get(0);
        int cells = reading.size().cells();
        if (reading.name() == null || rows.size() > 1 || row.width() != cells + 1) {
            return false;
        }
        boolean oblong = false;
        for (int side = 2; side * side <= cells; side++) {
            oblong |= (cells + 1) % side == 0;
        }
        return row.first().equals(row.filled().get(cells))
                || (shape == null && oblong && Tokens.number(row.first()) == cells);
    }

    private @Nullable Cells board(List<Row> rows) {
        if (rows.size() > 1) {
            return judge.grid(Row.spelt(rows));
        }
        Row row = rows.get(0);
        Cells spaced = judge.line(row, shape);
        return spaced == null && (row.width() == 1 || isInGroups(row)) ? judge.line(row.spelt(), shape) : spaced;
    }

    /** As in {@code 283 164 705}. */
    private boolean isInGroups(Row row) {
        int width = shape != null && shape.height() == row.width() ? shape.width() : row.width();
        return width > 2 && row.filled().stream().allMatch(group -> group.length() == width);
    }

    /** The start's last row and the goal's first are one row, unless a slash stands between them. */
    private @Nullable Reading pair(List<Row> rows) {
        int half = rows.size() / 2;
        List<Row> left = new ArrayList<>(rows.subList(0, half));
        List<Row> right = new ArrayList<>(rows.subList(half, rows.size()));
        if (rows.size() % 2 == 1) {
            Row middle = right.get(0);
            middle = middle.cells().size() % 2 == 0 ? middle : middle.withoutEmptyCells();
            int cells = middle.cells().size();
            left.add(middle.slice(0, cells / 2));
            right.set(0, middle.slice(cells / 2, cells));
        }
        Cells start = board(left);
        // Half of any row of labels would do as a board, so each half must also be of a likely size.
        Cells goal = start == null || (start.board() == null && start.size().cells() <= 4) ? null : board(right);
        return start != null && goal != null && start.size().equals(goal.size())
                ? new Reading(null, List.of(start, goal))
                : null;
    }

    /** The boards after the first few cells. Five or six numbers are too few to be sure of a 2x2 board among them. */
    private @Nullable Reading after(int skipped, List<Row> rows) {
        Row first = rows.get(0);
        if (first.width() <= skipped || first.cells().get(0).isEmpty()) {
            return null;
        }
        List<Row> rest = new ArrayList<>(rows);
        rest.set(0, first.slice(skipped, first.cells().size()));
        Reading reading = bare(rest);
        boolean sure = reading != null
                && (rows.size() > 1 || reading.size().cells() > 4)
                && (reading.first().isSquare()
                        || Objects.equals(reading.size(), shape)
                        || Tokens.number(first.first()) < 0);
        return sure ? reading : null;
    }

    /** As in {@code 152403786,4}. */
    private static List<Row> withoutLength(List<Row> rows) {
        Row row = rows.get(0);
        int last = row.width() - 1;
        boolean beside = rows.size() == 1
                && last > 0
                && row.filled().get(last).length() <= MAX_DIGITS_BESIDE
                && row.filled().get(last - 1).length() > 2 * MAX_DIGITS_BESIDE;
        return beside ? List.of(row.withoutEmptyCells().slice(0, last)) : rows;
    }
}
