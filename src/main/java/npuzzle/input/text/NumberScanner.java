package npuzzle.input.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import npuzzle.board.Size;
import npuzzle.input.Goals;
import npuzzle.input.Lines;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;

/** The pieces of a text of numbered tiles, in which any word belongs to a title. */
final class NumberScanner extends Scanner {
    /** What joins a start to its goal. */
    private static final Pattern LINK = Pattern.compile("(?i)\\s*(to(?!\\S)|→)");

    private final int fewestTiles;

    NumberScanner(Lines lines, List<Piece> pieces, int fewestTiles) {
        super(lines, pieces);
        this.fewestTiles = fewestTiles;
    }

    @Override
    String withoutComment(String text) {
        return Decoration.withoutComment(text);
    }

    @Override
    String masked(String text) {
        return Decoration.masked(text);
    }

    @Override
    void cut(int from, int to, char mark) {
        String text = plain.substring(from, to);
        boolean names = (mark == ':' || mark == '=') && Sides.parse(text) == null;
        if (!names && Decoration.isBare(text)) {
            addRows(text, mark);
            return;
        }
        Words.Span board = Words.board(text, fewestTiles);
        Matcher link = LINK.matcher(text);
        if (afterTiles && link.lookingAt()) {
            addGoal(from + link.end());
        } else if (board == null && (names || Words.isTitle(text))) {
            addTitle(from, to);
        } else if (board == null || !cutAround(from, from + board.from(), from + board.to(), to, mark)) {
            addRows(text, mark);
        }
    }

    /** Cuts a board from the words beside it, or returns false. Words amid tiles, as in {@code 1 2 3/4 5 0/six 7 8}, are a slip. */
    private boolean cutAround(int from, int boardFrom, int boardTo, int to, char mark) {
        String before = plain.substring(from, boardFrom);
        String after = plain.substring(boardTo, to);
        Matcher link = LINK.matcher(after);
        int goalFrom = link.lookingAt() ? boardTo + link.end() : boardTo;
        boolean words = Tokens.hasLetter(after);
        boolean goal = words
                && (goalFrom > boardTo
                        || Goals.isName(after)
                        || (!isCloser(mark) && Words.holdsBoard(plain.substring(boardTo))));
        if (Tokens.hasLetter(before) ? !Words.isTitle(before) : !words) {
            return false;
        } else if (words && !goal && !Words.isTitle(after)) {
            return false;
        } else if (Tokens.hasLetter(before)) {
            addTitle(from, boardFrom);
        }
        addRows(plain.substring(boardFrom, boardTo), mark);
        if (goal) {
            addGoal(goalFrom);
        } else if (words) {
            addTitle(boardTo, to);
        }
        return true;
    }

    /** Anything but tiles or open cells is a divider or the edge of a frame, and changes nothing. */
    private void addRows(String text, char mark) {
        List<Row> rows = rows(text.replace(Decoration.ARROW, " "));
        Row row = rows.get(0);
        boolean open = row.width() + rows.size() > 2
                && Tokens.consistsOf(row.first(), "*._")
                && (row.first().length() == 1 || rows.size() > 1);
        if (Tokens.number(row.first()) >= 0 || open || text.chars().anyMatch(Character::isLetterOrDigit)) {
            addTiles(text, rows, mark);
        }
    }

    /** A slash ends a row. So does a semicolon or a bar, if other separators stand between the cells. */
    private List<Row> rows(String text) {
        char separator = text.contains("/") ? '/' : text.contains(";") ? ';' : '|';
        List<Row> rows = new ArrayList<>();
        for (int from = 0, to = text.indexOf(separator); to >= 0 && rows.size() <= 2 * Size.MAX_SIDE; from = to + 1) {
            to = text.indexOf(separator, from);
            Row row = Row.split(line, text.substring(from, to < 0 ? text.length() : to));
            if (row.width() > 0) {
                rows.add(row);
            }
        }
        // A single bar stands between two boards.
        boolean parted = separator == '/'
                ? !rows.isEmpty()
                : rows.stream().filter(row -> row.width() > 1).count() > (separator == ';' ? 1 : 2);
        return parted ? rows : List.of(Row.split(line, text));
    }
}
