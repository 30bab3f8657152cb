package npuzzle.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** The rows that have been read of one grid. */
final class RowStack {
    private final List<Row> rows = new ArrayList<>();
    private final Set<String> tiles = new HashSet<>();
    /** Lines such as {@code . . .} above, among and below the rows. */
    private final List<Row> marks = new ArrayList<>();

    private int cells;
    private boolean doubleSpaced;

    List<Row> rows() {
        return rows;
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    int width() {
        return rows.get(0).size();
    }

    void add(Row row, boolean afterEmptyLine) {
        doubleSpaced |= afterEmptyLine && rows.size() == 1;
        rows.add(row);
        tiles.addAll(row.cells());
        cells += row.size();
    }

    void addMarks(Row row) {
        if (marks.size() <= Size.MAX_SIDE) {
            marks.add(row);
        }
    }

    /** The next grid's stack. Lines of stars that stand apart below this grid may be the first rows of that one. */
    RowStack next() {
        RowStack next = new RowStack();
        marks.stream()
                .filter(row -> row.line() > lastLine() && !touches(row) && isStars(row))
                .forEach(next::addMarks);
        return next;
    }

    /** Marks are rules around a whole square. Beside any other grid, those as wide as it are rows that it lacks. */
    List<Row> withRowsOfBlanks() {
        Cells whole = marks.isEmpty() ? null : Assembler.boardIfWhole(rows, null);
        if (marks.isEmpty()
                || (whole != null && whole.size().width() == whole.size().height())) {
            return rows;
        }
        int widest = rows.stream().mapToInt(Row::size).max().orElse(0);
        return withMarks(row -> {
            String mark = row.cells().get(0);
            boolean mayBeRule = mark.isBlank() || mark.equals("-") || mark.equals("*");
            boolean endsSquare = marks.size() == 1
                    && rows.size() + 1 == widest
                    && (mark.equals(" ") || (mark.isEmpty() && cells < widest * rows.size()));
            return row.size() == widest && (whole == null || !mayBeRule || endsSquare);
        });
    }

    /** The partial goal that these rows make if lines of stars are no rules, or null. */
    @Nullable
    Cells withRowsOfStars() {
        Cells cells = marks.isEmpty() ? null : Assembler.cells(withMarks(RowStack::isStars), null);
        return cells == null ? null : cells.asPartial();
    }

    private static boolean isStars(Row marks) {
        return marks.cells().get(0).equals(LooseGoal.ANY);
    }

    private List<Row> withMarks(Predicate<Row> isRow) {
        List<Row> all = new ArrayList<>(rows);
        marks.stream().filter(this::touches).filter(isRow).forEach(all::add);
        all.sort(Comparator.comparingInt(Row::line));
        return all;
    }

    /** Whether only other marks lie between a line of marks and the grid. */
    private boolean touches(Row row) {
        int above = Math.min(row.line(), lastLine());
        int below = Math.max(row.line(), rows.get(0).line());
        boolean among = row.line() > rows.get(0).line() && row.line() < lastLine();
        return among
                || marks.stream()
                                .filter(other -> other.line() > above && other.line() < below)
                                .count()
                        == below - above - 1;
    }

    private int lastLine() {
        return rows.get(rows.size() - 1).line();
    }

    /** Whether a row belongs to the next board. Where in doubt it stays here, so that a slip costs one error and yields no board. */
    boolean endsBefore(Row row, boolean afterEmptyLine) {
        int repeated = 0;
        boolean exceeds = false;
        for (String cell : row.cells()) {
            repeated += tiles.contains(cell) && !cell.equals(LooseGoal.ANY) ? 1 : 0;
            exceeds |= Row.number(cell) > cells;
        }
        boolean apart = afterEmptyLine && !doubleSpaced && rows.size() > 1;
        boolean asWide = row.asWideAs(rows.get(0));
        if (repeated == 0 && asWide && !apart) {
            return false;
        }
        Cells whole = Assembler.boardIfWhole(rows, null);
        if (whole == null) {
            return 2 * repeated > row.size() || (apart && repeated > 0) || (repeated > 0 && rows.size() >= width());
        }
        boolean square = whole.size().width() == whole.size().height();
        if (repeated == 0) {
            return !asWide && (square || apart);
        }
        return (square && rows.size() > 1) || apart || !exceeds;
    }

    /** Whether someone who types these rows is likely to be done: they are square, and no tile calls for a few more. */
    boolean looksFinished() {
        int width = rows.stream().mapToInt(Row::size).max().orElse(0);
        int full = width * rows.size();
        return rows.size() >= width
                && tiles.stream().mapToInt(Row::number).noneMatch(tile -> tile > full && tile <= 2 * full);
    }
}
