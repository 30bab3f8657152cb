package npuzzle.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import npuzzle.board.Size;

/** Splits one line at its row marks, then at its separators. */
final class Splitter {
    /** Two of the largest boards, and a number before them. */
    static final int MAX_CELLS_A_LINE = 2 * Size.MAX_SIDE * Size.MAX_SIDE + 1;

    /** Stands where one bracket closes and the next opens. */
    private static final char BETWEEN_BRACKETS = '\n';

    private static final char[] SEPARATORS_THAT_MAY_MARK_ROWS = {BETWEEN_BRACKETS, ';', '|'};

    private Splitter() {}

    /** The row of a line that holds just one, else a row of no cells. */
    static Row onlyRow(String text, int line) {
        List<Row> rows = rows(text, line);
        return rows.size() == 1 ? rows.get(0) : new Row(List.of(), line);
    }

    /** It stops one cell past the limit, which leaves rows that make no board. */
    static List<Row> rows(String text, int line) {
        String bare = withoutBrackets(text);
        List<Row> rows = rowsAt('/', bare, line);
        for (char mark : SEPARATORS_THAT_MAY_MARK_ROWS) {
            if (rows.size() == 1 && bare.indexOf(mark) >= 0) {
                List<Row> marked = rowsAt(mark, bare, line);
                rows = marked.size() > 1 && marked.stream().anyMatch(row -> row.size() > 1) ? marked : rows;
            }
        }
        if (rows.size() > 1) {
            rows.replaceAll(row -> row.size() == 1 && row.gap() < 0
                    ? Row.ofCharacters(row.cells().get(0), line)
                    : row);
        }
        return rows;
    }

    private static List<Row> rowsAt(char mark, String text, int line) {
        List<Row> rows = new ArrayList<>();
        for (int from = 0, cells = 0; from <= text.length() && cells <= MAX_CELLS_A_LINE; ) {
            int to = text.indexOf(mark, from);
            to = to < 0 ? text.length() : to;
            Row row = row(text.substring(from, to), line);
            cells += row.size();
            if (row.size() > 0) {
                rows.add(row);
            }
            from = to + 1;
        }
        return rows;
    }

    private static Row row(String text, int line) {
        List<String> cells = new ArrayList<>();
        int leading = 0;
        int gap = -1;
        int gaps = 0;
        int separators = 0;
        for (int at = 0; at < text.length() && cells.size() <= MAX_CELLS_A_LINE; ) {
            int end = at;
            while (end < text.length() && !endsCell(text.charAt(end))) {
                end++;
            }
            if (end == at) {
                separators += text.charAt(at++) == ' ' ? 0 : 1;
                continue;
            }
            if (cells.isEmpty()) {
                leading = separators;
            } else if (separators > 1) {
                gap = cells.size();
                gaps += separators - 1;
            }
            cells.add(text.substring(at, end));
            separators = 0;
            at = end;
        }
        Row row = new Row(cells, gaps > 1 ? Row.SEVERAL_GAPS : gap, leading, separators, false, line);
        return text.indexOf('-') < 0 ? row : atDashes(row);
    }

    /** Dashes separate cells where there are several. A single one is the blank, a minus, or a gap between two tiles. */
    private static Row atDashes(Row row) {
        String first = row.cells().get(0);
        boolean several = row.size() == 1
                ? first.indexOf('-') != first.lastIndexOf('-')
                : Collections.frequency(row.cells(), "-") > 1 && dashesPartAll(row.cells());
        if (several) {
            String joined = String.join("", row.cells()).replaceAll("^-(?!-)|(?<!-)-$", "");
            return row(joined.replace("---", ",,").replace('-', ','), row.line());
        }
        if (row.size() == 1 && first.length() <= 5 && first.matches("[0-9_*]{1,2}-[0-9_*]{1,2}")) {
            return new Row(List.of(first.split("-", -1)), 1, 0, 0, false, row.line());
        }
        return row;
    }

    private static boolean dashesPartAll(List<String> cells) {
        return IntStream.range(1, cells.size())
                .allMatch(i -> cells.get(i - 1).endsWith("-") || cells.get(i).startsWith("-"));
    }

    private static boolean endsCell(char c) {
        return c == ' ' || c == ',' || c == ';' || c == '|' || c == '\t' || c == BETWEEN_BRACKETS;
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
