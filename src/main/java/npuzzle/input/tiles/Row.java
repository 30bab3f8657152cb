package npuzzle.input.tiles;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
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

    /** Most cells are one character, and sharing their strings spares the collector. */
    private static final String[] CHARACTERS = new String[128];

    private static final Pattern LETTER_BOUNDARY = Pattern.compile("\\b{g}");

    static {
        for (char c = 0; c < CHARACTERS.length; c++) {
            CHARACTERS[c] = String.valueOf(c);
        }
    }

    public static Row of(int line, List<String> cells) {
        return new Row(
                line,
                cells,
                cells.contains("")
                        ? cells.stream().filter(cell -> !cell.isEmpty()).toList()
                        : cells);
    }

    /** Splits a row of numbers at spaces and at commas, semicolons or bars, or else at tabs or dashes. */
    public static Row split(int line, String text) {
        boolean punctuated = text.indexOf(',') >= 0 || text.indexOf(';') >= 0 || text.indexOf('|') >= 0;
        String separators = punctuated ? ",;|" : isDashed(text) ? "-" : "\t";
        List<String> cells = new ArrayList<>();
        boolean empty = true;
        int from = 0;
        for (int at = 0; at <= text.length() && cells.size() <= MAX_CELLS; at++) {
            char c = at < text.length() ? text.charAt(at) : separators.charAt(0);
            boolean separates = c != ' ' && (c < '0' || c > '9') && separators.indexOf(c) >= 0;
            if (separates || c == ' ' || c == '\t') {
                if (at > from) {
                    cells.add(Tokens.withoutFraction(token(text, from, at)));
                } else if (separates && empty) {
                    cells.add("");
                }
                empty = separates || (empty && at == from);
                from = at + 1;
            }
        }
        return of(line, cells);
    }

    /** Rows with no separators have one character a tile. Any others are returned as they are. */
    public static List<Row> spelt(List<Row> rows) {
        List<Row> spelt = new ArrayList<>();
        for (Row row : rows) {
            if (row.width() != 1) {
                return rows;
            }
            spelt.add(row.spelt());
        }
        return spelt;
    }

    /** This row with a cell for each of its characters. */
    public Row spelt() {
        List<String> characters = new ArrayList<>();
        for (String cell : filled) {
            for (int at = 0; at < cell.length() && characters.size() <= MAX_CELLS; at++) {
                if (cell.charAt(at) >= CHARACTERS.length) {
                    return of(line, List.of(LETTER_BOUNDARY.split(String.join("", filled), MAX_CELLS)));
                }
                characters.add(CHARACTERS[cell.charAt(at)]);
            }
        }
        return of(line, characters);
    }

    /** The number of cells that are filled. */
    public int width() {
        return filled.size();
    }

    /** The first cell that is filled. */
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

    /** As in {@code 8-1-3}. With a space or at either end, a dash is the blank or a sign. */
    private static boolean isDashed(String text) {
        if (text.indexOf('-') == text.lastIndexOf('-')) {
            return false;
        }
        String row = text.strip();
        return row.chars().noneMatch(Character::isWhitespace) && !("-" + row + "-").contains("--");
    }

    private static String token(String text, int from, int to) {
        return to == from + 1 && text.charAt(from) < CHARACTERS.length
                ? CHARACTERS[text.charAt(from)]
                : text.substring(from, to);
    }
}
