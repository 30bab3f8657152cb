package npuzzle.input.text;

import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Size;
import npuzzle.input.Lines;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** The pieces of a text of numbered tiles, in which any word belongs to a title. */
final class NumberScanner extends Scanner {
    private static final String DATE = "\\s*(\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-/.]\\d\\d?[-/.]\\d{4})\\s*";
    private static final int MAX_DIGITS_OF_A_TILE = 4;

    private final int fewestTiles;

    NumberScanner(Lines lines, @Nullable Size size) {
        super(lines);
        fewestTiles = Words.fewestTiles(size);
    }

    @Override
    String content(String line) {
        return Decoration.content(line);
    }

    @Override
    String plain(String content) {
        return Decoration.plain(content);
    }

    @Override
    void cut(int from, int to, char mark) {
        String text = plain(from, to);
        int word = Words.indexOfTo(text, 0);
        if (word >= 0 && endsWithTiles(text.substring(0, word))) {
            cutAtWords(from, from + word, '\n');
            addTo();
            cutAtWords(from + word + 2, to, mark);
        } else if (isAfterTiles() && text.strip().equals(String.valueOf(Decoration.ARROW))) {
            addTo();
        } else {
            cutAtWords(from, to, mark);
        }
    }

    private boolean endsWithTiles(String text) {
        if (text.isBlank()) {
            return isAfterTiles();
        }
        return (Tokens.hasDigit(text) && Words.tokens(text).stream().noneMatch(Tokens::isWord))
                || !Words.boards(text, fewestTiles).isEmpty();
    }

    private void cutAtWords(int from, int to, char mark) {
        String text = plain(from, to);
        boolean names = mark == ':' || mark == '=';
        if (!names && !Tokens.hasLetter(text) && !isRemark(text)) {
            addRows(text, mark);
            return;
        }
        List<Words.Span> boards = Words.boards(text, fewestTiles);
        if (boards.isEmpty() && (Words.isTitle(text) || isRemark(text) || (names && Sides.parse(text) == null))) {
            addTitle(from, to);
        } else if (boards.isEmpty() || !areAmidTitles(boards, text)) {
            addRows(text, mark);
        } else {
            int at = 0;
            for (Words.Span board : boards) {
                addTitleIfAny(from + at, from + board.from());
                addRows(board.of(text), mark);
                at = board.to();
            }
            addTitleIfAny(from + at, to);
        }
    }

    /** A date, or a long number after a title such as "Student:". */
    private boolean isRemark(String text) {
        if (isAfterTitle()
                && text.strip().length() > MAX_DIGITS_OF_A_TILE
                && Words.tokens(text).size() == 1) {
            return Tokens.consistsOf(text, " \t0123456789.") && !Tokens.mayBeBoard(text.strip(), fewestTiles);
        }
        return text.length() < 20 && (text.contains("20") || text.contains("19")) && text.matches(DATE);
    }

    /** Words with more tiles after them, as in {@code 1 2 3/4 5 0/six 7 8}, are a slip and no title. */
    private static boolean areAmidTitles(List<Words.Span> boards, String text) {
        int at = 0;
        for (int i = 0; i <= boards.size(); i++) {
            String between =
                    text.substring(at, i < boards.size() ? boards.get(i).from() : text.length());
            if (Tokens.hasLetter(between) && !Words.isTitle(between)) {
                return false;
            }
            at = i < boards.size() ? boards.get(i).to() : at;
        }
        // With no word at all, the text stays whole, so that its cells keep their columns.
        return Tokens.hasLetter(text.substring(0, boards.get(0).from()) + text.substring(at)) || boards.size() > 1;
    }

    private void addTitleIfAny(int from, int to) {
        if (Tokens.hasLetter(plain(from, to))) {
            addTitle(from, to);
        }
    }

    /** Anything but tiles is a divider or the edge of a frame, and changes nothing. */
    private void addRows(String written, char mark) {
        String text = written.replace(Decoration.ARROW, ' ');
        List<Row> rows = rows(text);
        if (Tokens.hasDigit(text) || Tokens.hasLetter(text) || areOpenCells(rows)) {
            addTiles(text, rows, mark, written.indexOf(Decoration.ARROW) >= 0);
        }
    }

    private static boolean areOpenCells(List<Row> rows) {
        return rows.get(0).width() + rows.size() > 2
                && rows.get(0).filled().stream()
                        .allMatch(cell -> Tokens.consistsOf(cell, "*._") && (cell.length() == 1 || rows.size() > 1));
    }

    /** A slash ends a row. So does a semicolon or a bar, if other separators stand between the cells. But a single bar stands between two boards. */
    private List<Row> rows(String text) {
        if (text.indexOf('/') >= 0) {
            return split(text, '/');
        }
        for (char separator : new char[] {';', '|'}) {
            List<Row> rows = text.indexOf(separator) < 0 ? List.of() : split(text, separator);
            if (rows.stream().filter(row -> row.width() > 1).count() > (separator == ';' ? 1 : 2)) {
                return rows;
            }
        }
        return List.of(Row.split(line(), text));
    }

    private List<Row> split(String text, char separator) {
        List<Row> rows = new ArrayList<>();
        for (int from = 0; from < text.length() && rows.size() <= 2 * Size.MAX_SIDE; ) {
            int to = text.indexOf(separator, from);
            Row row = Row.split(line(), text.substring(from, to < 0 ? text.length() : to));
            if (row.width() > 0) {
                rows.add(row);
            }
            from = to < 0 ? text.length() : to + 1;
        }
        return rows.isEmpty() ? List.of(Row.of(line(), List.of())) : rows;
    }
}
