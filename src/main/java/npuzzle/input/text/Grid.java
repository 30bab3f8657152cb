package npuzzle.input.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;
import npuzzle.input.layout.Line;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.NumberAlphabet;
import npuzzle.input.tiles.Row;
import org.jspecify.annotations.Nullable;

/** Rows of about one width without a repeated tile, and the lines of marks that touch them. */
final class Grid {
    private final List<Row> rows = new ArrayList<>();

    private final List<Row> withMarks = new ArrayList<>();
    private final Set<String> tiles = new HashSet<>();
    private int cells;
    private int highest;

    /** The tile that a cell would be, where a letter is a digit beyond 9. It is -1 for anything else. */
    static int tile(String cell) {
        return cell.length() == 1 ? Character.digit(cell.charAt(0), Character.MAX_RADIX) : Chars.number(cell);
    }

    /** Adds a line if it is marks or a row that fits. An empty cell may leave a row one short. */
    boolean add(@Nullable Line line) {
        if (line instanceof Line.Marks marks) {
            return withMarks.add(marks.row());
        }
        if (!(line instanceof Line.Tiles written)
                || written.kind() == Line.Kind.WHOLE
                || written.rows().size() > 1) {
            return false;
        }
        Row row = written.row().spelled();
        if (rows.size() == Size.MAX_SIDE
                || row.size() > Size.MAX_SIDE + 1
                || repeats(row.cells())
                || (hasTiles() && Math.abs(row.size() - rows.get(0).size()) > 1)) {
            return false;
        }
        rows.add(row);
        withMarks.add(row);
        tiles.addAll(row.cells());
        cells += row.size();
        for (String cell : row.cells()) {
            highest = Math.max(highest, Chars.number(cell));
        }
        return true;
    }

    boolean repeats(List<String> row) {
        for (String tile : row) {
            if (tiles.contains(tile) && !tile.equals(LooseGoal.ANY)) {
                return true;
            }
        }
        return false;
    }

    /** How many lines it holds, of tiles and of marks. */
    int lines() {
        return withMarks.size();
    }

    boolean hasTiles() {
        return !rows.isEmpty();
    }

    List<Row> rows() {
        return List.copyOf(rows);
    }

    /** Stars beside a whole board are dividers or bullets. Beside other rows, they are the cells of a partial goal. */
    @Nullable
    Cells accepted() {
        Cells plain = rows.size() < 2 || (highest > cells + 1 && !tiles.contains(LooseGoal.ANY))
                ? null
                : NumberAlphabet.INSTANCE.accepted(rows, null);
        if (plain != null
                && plain.board() == null
                && rows.stream().allMatch(row -> row.first().equals(LooseGoal.ANY) && row.size() > 2)) {
            Cells items = NumberAlphabet.INSTANCE.accepted(
                    rows.stream().map(Row::withoutFirst).toList(), null);
            plain = items != null && items.board() != null ? items : plain;
        }
        if (withMarks.size() == rows.size()
                || !hasTiles()
                || (plain != null && plain.board() != null && !plain.written().contains(LooseGoal.ANY))) {
            return plain;
        }
        int width = rows.stream().mapToInt(Row::size).max().orElseThrow();
        List<Row> asWide = withMarks.stream()
                .filter(row -> rows.contains(row) || row.size() == width)
                .toList();
        // One line of stars below a long line is a goal or a divider, and not its second row.
        Cells partial = asWide.size() < (width > 8 ? 3 : 2) ? null : NumberAlphabet.INSTANCE.accepted(asWide, null);
        return partial != null ? partial : plain;
    }
}
