package npuzzle.input.tiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Splits a line of numbered tiles into rows, and each row into cells. */
public final class Splitter {
    /** Stands where one bracket closes and the next opens. */
    private static final char BETWEEN_BRACKETS = '\n';

    /** These separate rows if most pieces between them have several cells, and otherwise they separate cells. */
    private static final List<String> ROW_OR_CELL_SEPARATORS = List.of("" + BETWEEN_BRACKETS, ";", "|");

    private static final String CELL_SEPARATORS = ",;|" + BETWEEN_BRACKETS;

    private Splitter() {}

    /** The row of a line that holds just one, or else a row of no cells. */
    public static Row onlyRow(String text) {
        List<Row> rows = rows(text, 0);
        return rows.size() == 1 ? rows.get(0) : new Row(List.of(), 0);
    }

    public static List<Row> rows(String text, int line) {
        String bare = Chars.isBare(text) ? text : withoutBrackets(text);
        List<Row> rows = rowsAt("/", bare, line);
        for (String separator : ROW_OR_CELL_SEPARATORS) {
            if (rows.size() == 1 && bare.contains(separator)) {
                List<Row> pieces = rowsAt(separator, bare, line);
                long several =
                        pieces.stream().filter(row -> row.columns().size() > 1).count();
                rows = pieces.size() > 1 && 2 * several > pieces.size() ? pieces : rows;
            }
        }
        return rows;
    }

    private static List<Row> rowsAt(String separator, String text, int line) {
        List<Row> rows = new ArrayList<>();
        for (String piece : split(text, separator, false)) {
            Row row = new Row(columns(piece), line);
            if (row.size() > 0) {
                rows.add(row);
            }
        }
        return rows;
    }

    /** Tabs separate cells as commas do, but beside a comma, a semicolon or a bar they are only padding. */
    private static List<String> columns(String row) {
        if (Chars.isBare(row)) {
            return split(row, " ", false);
        }
        boolean punctuated = Chars.indexOfAny(row, CELL_SEPARATORS, 0) < row.length();
        if (!punctuated && row.indexOf('\t') < 0) {
            return areDashesSeparators(row)
                    ? columns(row.strip()
                            .replaceAll("^-(?!-)|(?<!-)-$", "")
                            .replace("---", "--")
                            .replace("-", row.strip().length() == 3 ? ",," : ","))
                    : split(row, " ", false);
        }
        List<String> pieces = split(row, punctuated ? CELL_SEPARATORS : "\t", true);
        pieces.replaceAll(String::strip);
        // Beside an empty cell, a piece such as "7 0" has lost a separator. Splitting it could move the blank.
        int empty = pieces.subList(pieces.get(pieces.size() - 1).isEmpty() ? 1 : 0, pieces.size() - 1)
                .indexOf("");
        if (punctuated && empty >= 0 && (row.strip().endsWith("|") || new Row(pieces, 0).size() > 1)) {
            return pieces;
        }
        List<String> columns = new ArrayList<>();
        for (String piece : pieces) {
            if (Chars.indexOfAny(piece, " \t", 0) == piece.length() || columns.size() > Row.MOST_CELLS) {
                columns.add(piece);
            } else {
                columns.addAll(split(piece, " \t", false));
            }
        }
        return columns;
    }

    /**
     * A single dash is the blank or a minus. In {@code 4-6} it may be either a blank or a separator, as an empty cell
     * may.
     */
    private static boolean areDashesSeparators(String row) {
        if (row.indexOf('-') < 0) {
            return false;
        }
        String joined = row.strip().replaceAll(" *+- *+", "-");
        return row.indexOf('-') == row.lastIndexOf('-')
                ? row.strip().matches("[\\d_*]{1,2}-[\\d_*]{1,2}")
                : !joined.contains(" ") && !row.contains("-- ");
    }

    /** It stops just past the limit, which leaves cells that make no board. */
    private static List<String> split(String text, String separators, boolean keepsEmpty) {
        List<String> pieces = new ArrayList<>();
        for (int from = 0; from <= text.length() && pieces.size() <= Row.MOST_CELLS; ) {
            int to = Chars.indexOfAny(text, separators, from);
            if (keepsEmpty || to > from) {
                pieces.add(text.substring(from, to));
            }
            from = to + 1;
        }
        return pieces;
    }

    /** Drops brackets and quotes, and marks where one bracketed group follows another. */
    private static String withoutBrackets(String text) {
        char[] bare = text.toCharArray();
        int closed = -1;
        for (int i = 0; i < bare.length; i++) {
            switch (bare[i]) {
                case ']', ')', '}' -> {
                    bare[i] = ' ';
                    closed = closed < 0 ? i : closed;
                }
                case '[', '(', '{' -> {
                    Arrays.fill(bare, closed < 0 ? i : closed, i + 1, ' ');
                    bare[i] = closed < 0 ? ' ' : BETWEEN_BRACKETS;
                    closed = -1;
                }
                case '"', '\'' -> bare[i] = ' ';
                case ' ', ',', ';', '\t' -> {}
                default -> closed = -1;
            }
        }
        return new String(bare);
    }
}
