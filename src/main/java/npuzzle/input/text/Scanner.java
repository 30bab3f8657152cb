package npuzzle.input.text;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import npuzzle.input.Lines;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;

/**
 * Cuts lines into pieces at brackets, colons and equals signs. A bracket only ends a row, so nothing here tracks
 * nesting, and nothing asks what is a board. What stands between two marks is left to each kind of tile.
 */
abstract class Scanner {
    private static final String OPENERS = "[({";
    private static final String CLOSERS = "])}";
    private static final String MARKS = OPENERS + CLOSERS + ":=";
    private static final Pattern AROUND_TITLE = Pattern.compile("^[\\s,;|\"'`]++|(?<![\\s,;|\"'`])[\\s,;|\"'`]++$");

    private final Lines lines;
    private Consumer<Piece> pieces = piece -> {};

    /** The line without its comment, and the same with only the punctuation that counts. They are equally long. */
    private String written = "";

    private String plain = "";
    private int line;
    private int at;
    private int titleFrom;
    private boolean afterTiles;
    private boolean afterOpener;
    private boolean afterCloser;

    Scanner(Lines lines) {
        this.lines = lines;
    }

    /** The line without its comment. */
    abstract String content(String line);

    /** A line of the same length, with spaces or letters in place of the marks that do not count. */
    abstract String plain(String content);

    /** Adds the pieces between two places of the line. The mark that follows them is a newline at its end. */
    abstract void cut(int from, int to, char mark);

    /** Whether a part of the last line is still to be cut. */
    final boolean isMidLine() {
        return at < plain.length();
    }

    /** Cuts up to the next mark, because one line may hold a million boards. */
    final void scan(Consumer<Piece> consumer) {
        pieces = consumer;
        if (!isMidLine()) {
            nextLine();
        }
        int from = at;
        int to = from;
        boolean hollow = true;
        for (; to < plain.length() && !isMark(plain.charAt(to)); to++) {
            hollow = hollow && " \t,;".indexOf(plain.charAt(to)) >= 0;
        }
        char mark = to < plain.length() ? plain.charAt(to) : '\n';
        at = to + 1;
        if (!hollow) {
            afterCloser = false;
            cut(from, to, mark);
        }
        if (afterCloser && isCloser(mark)) {
            pieces.accept(Piece.of(Piece.Kind.END_OF_LIST, line, ""));
        }
        afterOpener = OPENERS.indexOf(mark) >= 0;
        afterCloser = isCloser(mark) || (afterCloser && mark == '\n');
    }

    final String written(int from, int to) {
        return written.substring(from, to);
    }

    final String plain(int from, int to) {
        return plain.substring(from, to);
    }

    final int line() {
        return line;
    }

    /** Whether this line's last title or row was a row, other than a size before a colon. */
    final boolean isAfterTiles() {
        return afterTiles;
    }

    final boolean isAfterTitle() {
        return titleFrom >= 0;
    }

    /** Words that follow a title on its line lengthen it. */
    final void addTitle(int from, int to) {
        titleFrom = isAfterTitle() ? titleFrom : from;
        afterTiles = false;
        int end = to < plain.length() && isCloser(plain.charAt(to)) && titleFrom < from ? to + 1 : to;
        pieces.accept(Piece.of(
                Piece.Kind.TITLE,
                line,
                AROUND_TITLE
                        .matcher(written(titleFrom, Math.min(end, titleFrom + Row.MAX_CELLS)))
                        .replaceAll("")));
    }

    final void addTiles(String text, List<Row> rows, char mark, boolean arrow) {
        titleFrom = -1;
        afterTiles = mark != ':';
        pieces.accept(new Piece(Piece.Kind.TILES, line, text, rows, afterOpener || isCloser(mark), arrow));
    }

    final void addTo() {
        pieces.accept(Piece.of(Piece.Kind.TO, line, ""));
    }

    static boolean isCloser(char mark) {
        return CLOSERS.indexOf(mark) >= 0;
    }

    private static boolean isMark(char c) {
        return c != ' ' && (c < '*' || c > '9') && MARKS.indexOf(c) >= 0;
    }

    private void nextLine() {
        String raw = lines.take();
        line = lines.number();
        written = content(raw);
        plain = plain(written);
        at = 0;
        titleFrom = -1;
        afterTiles = false;
        afterOpener = false;
        if (Tokens.consistsOf(raw, " \t,;")) {
            pieces.accept(Piece.of(Piece.Kind.EMPTY_LINE, line, ""));
        } else if (leavesListOpen(plain, false)) {
            joinList();
        }
    }

    /** A list is one row, over however many lines. */
    private void joinList() {
        StringBuilder allWritten = new StringBuilder(written);
        StringBuilder allPlain = new StringBuilder(plain);
        boolean open = true;
        for (int joined = 0; open && joined < Row.MAX_CELLS; joined++) {
            String next = lines.peek(0);
            if (next == null || next.isBlank()) {
                break;
            }
            String content = content(lines.take());
            String more = plain(content);
            allWritten.append(' ').append(content);
            allPlain.append(' ').append(more);
            open = leavesListOpen(more, true);
        }
        written = allWritten.toString();
        plain = allPlain.toString();
    }

    /** An opening bracket with words after it is only a remark that was never closed. */
    private boolean leavesListOpen(String text, boolean wasOpen) {
        for (int i = text.length() - 1; i >= 0; i--) {
            char c = text.charAt(i);
            if (isMark(c)) {
                return OPENERS.indexOf(c) >= 0 && (c != '(' || !Tokens.hasLetter(text.substring(i)));
            }
        }
        return wasOpen;
    }
}
