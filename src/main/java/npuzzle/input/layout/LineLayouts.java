package npuzzle.input.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import npuzzle.board.Size;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Judge;
import npuzzle.input.tiles.NumberJudge;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * The layouts of one line, which is one row, or several if it has slashes. Each gives a board, a start and its goal, or
 * none.
 *
 * @param shape the shape of a board that shows none, if it has as many cells
 */
public record LineLayouts(Judge judge, @Nullable Size shape) {
    /** A longer number beside an unspaced board is more likely a second board with a slip in it. */
    private static final int MAX_DIGITS_BESIDE = 6;

    /** The boards and nothing else, but for a length or a move after an unspaced one, as in {@code 152403786,4}. */
    public List<Cells> bare(List<Row> rows) {
        Row row = rows.get(0);
        int last = row.width() - 1;
        boolean afterUnspaced =
                rows.size() == 1 && last > 0 && row.filled().get(last - 1).length() > MAX_DIGITS_BESIDE;
        if (afterUnspaced
                && judge instanceof NumberJudge
                && row.filled().get(last).length() <= 3) {
            return bare(List.of(row.withoutEmptyCells().slice(0, last)));
        }
        Cells board = board(rows);
        return board != null ? List.of(board) : pair(rows);
    }

    /** The boards after a name, a number or a bullet. */
    public List<Cells> named(List<Row> rows) {
        return rows.get(0).first().length() <= MAX_DIGITS_BESIDE ? after(1, rows) : List.of();
    }

    /** The boards after both of their sides. */
    public List<Cells> sized(List<Row> rows) {
        List<Cells> boards = after(2, rows);
        List<String> cells = rows.get(0).cells();
        return !boards.isEmpty() && boards.get(0).size().toString().equals(cells.get(0) + "x" + cells.get(1))
                ? boards
                : List.of();
    }

    /** Whether a named line is also a board and its length, or a longer board whose shape is not given. */
    public boolean nameMayBeTile(Row row) {
        int cells = row.width() - 1;
        boolean oblong = shape == null && IntStream.range(2, cells).anyMatch(side -> row.width() % side == 0);
        return Judge.folded(cells, shape) != null
                && (row.first().equals(row.filled().get(cells)) || (oblong && Tokens.number(row.first()) == cells));
    }

    private @Nullable Cells board(List<Row> rows) {
        if (rows.size() > 1) {
            return judge.grid(rows);
        }
        Row row = rows.get(0);
        Cells board = judge.line(row.filled(), shape);
        board = board != null || row.width() == row.cells().size() ? board : judge.line(row.cells(), shape);
        return board == null && isUnspaced(row) ? judge.line(row.spelt().cells(), shape) : board;
    }

    /** As in {@code 283164705}, or in {@code 283 164 705}. */
    private static boolean isUnspaced(Row row) {
        return row.width() == 1
                || (row.width() > 2 && row.filled().stream().allMatch(group -> group.length() == row.width()));
    }

    /** The start's last row and the goal's first are one row, unless a slash stands between them. */
    private List<Cells> pair(List<Row> rows) {
        List<Row> left = new ArrayList<>(rows.subList(0, rows.size() / 2));
        List<Row> right = new ArrayList<>(rows.subList(rows.size() / 2, rows.size()));
        if (rows.size() % 2 == 1) {
            Row middle = right.get(0).withoutEmptyCells();
            left.add(middle.slice(0, middle.width() / 2));
            right.set(0, middle.slice(middle.width() / 2, middle.width()));
        }
        Cells start = board(left);
        // Any four labels would do as a board.
        Cells goal = start == null || (start.board() == null && start.size().cells() == 4) ? null : board(right);
        return start != null && goal != null && start.size().equals(goal.size()) ? List.of(start, goal) : List.of();
    }

    /** The boards after the first few cells. Five or six numbers are too few to be sure of a 2x2 board among them. */
    private List<Cells> after(int skipped, List<Row> rows) {
        Row first = rows.get(0);
        if (first.width() <= skipped || first.cells().get(0).isEmpty()) {
            return List.of();
        }
        List<Row> rest = new ArrayList<>(rows);
        rest.set(0, first.slice(skipped, first.cells().size()));
        List<Cells> boards = bare(rest);
        return boards.isEmpty() || boards.get(0).size().cells() > 4 ? boards : List.of();
    }
}
