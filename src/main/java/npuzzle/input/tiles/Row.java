package npuzzle.input.tiles;

import java.util.Arrays;
import java.util.List;
import npuzzle.board.Size;

/**
 * One row, or a whole board on one line.
 *
 * @param columns its cells and its empty cells, which may be the blank or come of stray separators
 * @param cells the cells that are not empty
 */
public record Row(List<String> columns, List<String> cells, int line) {
    /** Two of the largest boards, and a number before them. */
    public static final int MOST_CELLS = 2 * Size.MAX_SIDE * Size.MAX_SIDE + 1;

    public Row(List<String> columns, int line) {
        this(
                columns,
                columns.contains("")
                        ? columns.stream().filter(cell -> !cell.isEmpty()).toList()
                        : columns,
                line);
    }

    /** The cells of several rows as one row. */
    public static Row joined(List<Row> rows) {
        return rows.size() == 1
                ? rows.get(0)
                : new Row(rows.stream().flatMap(row -> row.cells.stream()).toList(), rows.get(0).line);
    }

    public int size() {
        return cells.size();
    }

    public String first() {
        return cells.get(0);
    }

    public boolean hasEmptyCell() {
        return columns.size() > cells.size();
    }

    /** A lone token such as {@code 283} as one cell a character. Two digits beside an empty cell are one tile. */
    public Row spelled() {
        if (size() != 1
                || first().length() <= (hasEmptyCell() ? 2 : 1)
                || first().length() > MOST_CELLS
                || (hasEmptyCell() && Chars.indexOfAny(first(), "- ", 0) < first().length())) {
            return this;
        }
        // A spreadsheet may save 283164705 as 283164705.0.
        String[] characters = new String[first().length() - (first().length() > 9 && first().endsWith(".0") ? 2 : 0)];
        Arrays.setAll(characters, i -> first().substring(i, i + 1));
        return new Row(Arrays.asList(characters), line);
    }

    /** The columns after the first cell. */
    public Row withoutFirst() {
        return new Row(columns.subList(columns.indexOf(first()) + 1, columns.size()), line);
    }

    @Override
    public String toString() {
        return String.join(" ", cells);
    }

    /** Whether its tokens are of one length and too long for tiles, as in {@code 283 164 705}. */
    public boolean isInGroups() {
        int length = cells.isEmpty() ? 0 : first().length();
        return length >= 3 && size() <= 2 * length && cells.stream().allMatch(token -> token.length() == length);
    }

    /** Whether a separator stands at either end. */
    boolean isFramed() {
        return columns.get(0).isEmpty() && columns.get(columns.size() - 1).isEmpty();
    }
}
