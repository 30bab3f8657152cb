package npuzzle.input.text;

import java.util.List;
import java.util.regex.Pattern;
import npuzzle.input.Lines;
import npuzzle.input.Role;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;

/**
 * Cuts lines into pieces at brackets, colons and equals signs. A bracket only ends a row, so nothing here tracks
 * nesting, and nothing asks what is a board. What stands between two marks is left to each kind of tile.
 */
abstract class Scanner {
    private static final String OPENERS = "[({";
    private static final String CLOSERS = "])}";
    private static final Pattern AROUND_TITLE = Pattern.compile("^[\\s,;|\"'`]++|(?<![\\s,;|\"'`])[\\s,;|\"'`]++$");

    /** The line without its comment, and the same with only the punctuation that counts. They are equally long. */
    String written = "";

    String plain = "";
    int line;

    /** Whether this line's last piece was a board, or a row that may end one. */
    boolean afterTiles;

    private final Lines lines;
    private final List<Piece> pieces;
    private int at;
    private int titleFrom;
    private char lastMark;

    Scanner(Lines lines, List<Piece> pieces) {
        this.lines = lines;
        this.pieces = pieces;
    }

    abstract String withoutComment(String text);

    /** A line of the same length, with spaces or letters in place of the marks that do not count. */
    abstract String masked(String text);

    /** Adds the pieces between two places of the line. The mark that follows them is a newline at its end. */
    abstract void cut(int from, int to, char mark);

    final boolean isMidLine() {
        return at < plain.length();
    }

    /** Cuts only up to the next mark, because one line may hold a million boards. */
    final void scan() {
        if (!isMidLine()) {
            nextLine();
        }
        int from = at;
        while (at < plain.length() && !isMark(plain.charAt(at))) {
            at++;
        }
        char mark = at < plain.length() ? plain.charAt(at) : '\n';
        boolean hollow = Tokens.consistsOf(plain.substring(from, at++), " \t,;");
        if (!hollow) {
            cut(from, at - 1, mark);
        } else if (isCloser(lastMark) && isCloser(mark)) {
            add(Piece.Kind.END_OF_LIST, "");
        }
        lastMark = hollow && mark == '\n' ? lastMark : mark;
    }

    /** Words that follow a title on its line lengthen it. */
    final void addTitle(int from, int to) {
        titleFrom = titleFrom >= 0 ? titleFrom : from;
        afterTiles = false;
        int end = to < plain.length() && isCloser(plain.charAt(to)) ? to + 1 : to;
        String title = written.substring(titleFrom, Math.min(end, titleFrom + Row.MAX_CELLS));
        add(Piece.Kind.TITLE, AROUND_TITLE.matcher(title).replaceAll(""));
    }

    final void addTiles(String text, List<Row> rows, char mark) {
        titleFrom = -1;
        afterTiles = mark != ':';
        pieces.add(new Piece(Piece.Kind.TILES, line, text, rows, OPENERS.indexOf(lastMark) >= 0 || isCloser(mark)));
    }

    /** The rest of the line is a goal, which is read apart. */
    final void addGoal(int from) {
        at = plain.length();
        add(Piece.Kind.GOAL, written.substring(from).strip());
    }

    static boolean isCloser(char mark) {
        return CLOSERS.indexOf(mark) >= 0;
    }

    private static boolean isMark(char c) {
        return (c > '9' || c == '(' || c == ')') && (OPENERS + CLOSERS + ":=").indexOf(c) >= 0;
    }

    private void add(Piece.Kind kind, String text) {
        pieces.add(new Piece(kind, line, text, List.of(), false));
    }

    private void nextLine() {
        String raw = lines.take();
        line = lines.number();
        written = Tokens.consistsOf(raw, "-=+|: \t") ? "" : withMark(raw, withoutComment(raw));
        plain = masked(written);
        at = 0;
        titleFrom = -1;
        afterTiles = false;
        if (Tokens.consistsOf(raw, " \t,;")) {
            add(Piece.Kind.EMPTY_LINE, "");
        } else if (leavesListOpen(plain, false)) {
            // A list is one row, over however many lines.
            StringBuilder list = new StringBuilder(written);
            for (boolean open = true;
                    open
                            && lines.number() - line < Row.MAX_CELLS
                            && !lines.peekOrEmpty(0).isBlank(); ) {
                String more = withoutComment(lines.take());
                list.append(' ').append(more);
                open = leavesListOpen(masked(more), true);
            }
            written = list.toString();
            plain = masked(written);
        }
    }

    /** A comment such as {@code ## Goal} is a mark all the same, or else a puzzle would be turned round in silence. */
    private static String withMark(String raw, String content) {
        String comment = raw.length() > content.length() ? raw.substring(raw.lastIndexOf('#') + 1) : "";
        boolean mark = Role.marked(comment) != Role.NONE && !Role.has(comment, "begin|end|final");
        return mark && (content.isBlank() || Words.holdsBoard(content))
                ? comment.replace(":", "") + ": " + content
                : content;
    }

    /** A parenthesis with words after it is only a remark that was never closed. */
    private static boolean leavesListOpen(String text, boolean wasOpen) {
        for (int i = text.length() - 1; i >= 0; i--) {
            char c = text.charAt(i);
            if (isMark(c)) {
                return OPENERS.indexOf(c) >= 0 && (c != '(' || !Tokens.hasLetter(text.substring(i)));
            }
        }
        return wasOpen;
    }
}
