package npuzzle.input.tiles;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import npuzzle.board.Size;

/**
 * The cells of one row, as they are written.
 *
 * @param cells has an empty cell wherever two separators meet, which is the blank or else nothing
 * @param filled the cells that are not empty
 */
public record Row(int line, List<String> cells, List<String> filled) {
    /** Enough for the largest start, its goal and both sides. Reading a row stops here. */
    public static final int MAX_CELLS = 2 * Size.MAX_SIDE * Size.MAX_SIDE + 3;

    /** Most cells are small numbers, and sharing their strings spares the collector. */
    private static final String[] NUMBERS =
            IntStream.range(0, 100).mapToObj(Integer::toString).toArray(String[]::new);

    /** As in {@code 8-1-3}. With a space or at either end, a dash is the blank or a sign. */
    private static final Pattern DASHED = Pattern.compile("\\s*+[^\\s-]++(-[^\\s-]++){2,}+\\s*");

    private static final Pattern BETWEEN_LETTERS = Pattern.compile("\\b{g}");

    public static Row of(int line, List<String> cells) {
        return new Row(
                line,
                cells,
                cells.contains("")
                        ? cells.stream().filter(cell -> !cell.isEmpty()).toList()
                        : cells);
    }

    /** Splits a row of numbers at spaces, and at commas, semicolons or bars, or else at dashes or tabs. */
    public static Row split(int line, String text) {
        boolean punctuated = text.contains(",") || text.contains(";") || text.contains("|");
        String separators =
                punctuated ? ",;|" : text.contains("-") && DASHED.matcher(text).matches() ? "-" : "\t";
        List<String> cells = new ArrayList<>();
        boolean empty = true;
        for (int from = 0, at = 0; at <= text.length() && cells.size() <= MAX_CELLS; at++) {
            char c = at < text.length() ? text.charAt(at) : separators.charAt(0);
            boolean separates = c != ' ' && !Tokens.isDigit(c) && separators.indexOf(c) >= 0;
            if (separates || c == ' ' || c == '\t') {
                if (at > from || (separates && empty)) {
                    cells.add(cell(text, from, at));
                }
                empty = separates || (empty && at == from);
                from = at + 1;
            }
        }
        return of(line, cells);
    }

    /** Rows with no separators have one character a tile. Any others are returned as they are. */
    public static List<Row> spelt(List<Row> rows) {
        return rows.get(0).width() == 1 && rows.stream().allMatch(row -> row.width() == 1)
                ? rows.stream().map(Row::spelt).toList()
                : rows;
    }

    /** This row with a cell for each of its characters. */
    public Row spelt() {
        String text = String.join("", filled);
        return of(
                line,
                text.chars().allMatch(c -> c < 128)
                        ? IntStream.range(0, Math.min(text.length(), MAX_CELLS))
                                .mapToObj(at -> cell(text, at, at + 1))
                                .toList()
                        : BETWEEN_LETTERS.splitAsStream(text).limit(MAX_CELLS).toList());
    }

    /** The number of cells that are filled. */
    public int width() {
        return filled.size();
    }

    public String first() {
        return filled.isEmpty() ? "" : filled.get(0);
    }

    public Row slice(int from, int to) {
        return of(line, cells.subList(from, to));
    }

    public Row withoutEmptyCells() {
        return new Row(line, filled, filled);
    }

    @Override
    public String toString() {
        return String.join(" ", filled);
    }

    private static String cell(String text, int from, int to) {
        boolean small = (to - from == 1 || (to - from == 2 && text.charAt(from) != '0'))
                && Tokens.isDigit(text.charAt(from))
                && Tokens.isDigit(text.charAt(to - 1));
        return small ? NUMBERS[Integer.parseInt(text, from, to, 10)] : Tokens.withoutFraction(text.substring(from, to));
    }
}
