package npuzzle.input.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import npuzzle.board.Size;
import npuzzle.input.Diagnostics;
import npuzzle.input.InputException;
import npuzzle.input.Lines;
import npuzzle.input.Role;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.NumberAlphabet;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Shapes;
import npuzzle.input.tiles.Splitter;
import npuzzle.input.tiles.Words;
import org.jspecify.annotations.Nullable;

/**
 * Lists as programs write and print them. The tiles between two brackets become one line, and the words before a list
 * become its title. Which lists make a board is left to the rule, as for any rows.
 */
public final class Brackets implements Layout {
    static final String OPENERS = "[({";
    static final String BRACKETS = OPENERS + "])}";
    private static final int FEWEST_TILES_AMONG_WORDS = 4;

    /** Compiled only when a line holds code. */
    private static final class Code {
        static final Pattern SHAPE =
                Pattern.compile("(?<=[A-Za-z_])\\[(\\d+)(?:]\\[|, ?)(\\d+)]|\\.reshape\\(\\(?(\\d+), ?(\\d+)\\)?\\)");

        /** Comments, and the brackets of types and indices. */
        static final Pattern NOISE = Pattern.compile(
                "//.*|/\\*.{0,999}?\\*/|(?<=[A-Za-z_>]\\d?) ?(\\[[\\w,]{0,3}]){1,4}|(\\[\\d{0,3}]){1,2}(?=[a-z])|dtype=[\\w.]+");
    }

    private final Diagnostics diagnostics;
    private String text = "";
    private int at;
    private int number;
    private int depth;

    /** How many lists the open grid has so far, and how many brackets are around each. */
    private int lists;

    private int depthOfLists;

    /** Whether the line began outside all brackets. */
    private boolean wholeOnLine;

    /** How many brackets have closed on this line, after its first list. */
    private int closers;

    /** The rows and columns that the code declares, as in {@code int b[2][3]}. */
    private @Nullable Size shape;

    public Brackets(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    /** Whether a line holds a list of tiles, or opens one. */
    public static boolean beginIn(String line) {
        int tiles = 0;
        int open = Chars.indexOfAny(line, OPENERS, 0);
        // R and MATLAB fill a matrix column by column.
        if (open == line.length()
                || Plain.indexOfTo(line.substring(open)) >= 0
                || line.contains("matrix(c(")
                || line.contains("reshape([")) {
            return false;
        }
        for (;
                open < line.length() && tiles < FEWEST_TILES_AMONG_WORDS;
                open = Chars.indexOfAny(line, OPENERS, open + 1)) {
            int end = Chars.indexOfAny(line, BRACKETS, open + 1);
            String list = line.substring(open + 1, end);
            if (end == line.length() && Words.areTiles(list)) {
                // A bracket that opens after a tile is a typo.
                return Chars.indexOfAny(line, OPENERS + ":=", 0) < open || !holdsTiles(line.substring(0, open), 1);
            }
            tiles += holdsTiles(list, 2)
                    ? Splitter.onlyRow(list).size() == 1
                            ? list.length()
                            : Words.tokens(list).size()
                    : 0;
        }
        return tiles >= FEWEST_TILES_AMONG_WORDS
                || (tiles > 0 && (!Chars.hasLetter(line) || line.strip().endsWith(",")));
    }

    private static boolean holdsTiles(String text, int fewest) {
        List<String> tokens = Words.tokens(text);
        return Chars.indexOfAny(text, ":=", 0) == text.length()
                && Chars.hasDigitOrStar(text)
                && Words.areTiles(text)
                && (tokens.size() >= fewest || Words.isUnspacedBoard(tokens.get(0)));
    }

    @Override
    public boolean hasMore() {
        return at < text.length();
    }

    /** Reads up to the next list and that list, so that a very long line streams. */
    @Override
    public @Nullable List<Line> rewrite(Lines in) {
        if (!hasMore() && !advance(in)) {
            return null;
        }
        List<Line> lines = new ArrayList<>();
        int from = at;
        for (; hasMore(); at++) {
            int begin = at;
            at = Chars.indexOfAny(text, BRACKETS, begin);
            boolean closes = hasMore() && OPENERS.indexOf(text.charAt(at)) < 0;
            if (isList(text.substring(begin, at), closes)) {
                words(text.substring(from, begin), true, lines);
                list(text.substring(begin, at), lines);
                return lines;
            } else if (closes) {
                close(lines);
            } else if (hasMore()) {
                depth++;
            }
        }
        // One line of several lists is all of a grid, even if a bracket is missing.
        if (wholeOnLine && closers > 1 && !text.strip().endsWith(",")) {
            lines.add(Line.Break.END);
            depth = 0;
        }
        lists = depth == 0 ? 0 : lists;
        String rest = text.substring(from);
        words(rest, depth > 0 && !rest.matches("(?s).*\\w\\s*"), lines);
        return lines;
    }

    /** Amid a grid, all that is no word is a row, so that a typo cannot cut the grid in two. */
    private boolean isList(String piece, boolean closes) {
        boolean amidGrid = (lists > 0 && depth > 0) || (closes && depth > 1);
        boolean isKey = !closes && Chars.indexOfAny(piece, ":=", 0) < piece.length();
        return (amidGrid && !isKey && Chars.hasLetterOrDigit(piece) && Words.areTiles(piece))
                || holdsTiles(piece, depth > 0 ? 1 : 2);
    }

    /** Passes a closing bracket. The one around several lists ends their grid. */
    private void close(List<Line> lines) {
        depth = Math.max(0, depth - 1);
        closers += lists + closers > 0 ? 1 : 0;
        if (lists > 1 && depth < Math.max(1, depthOfLists - 1) && !(depthOfLists == 1 && opensLater())) {
            lists = 0;
            // A doubled bracket may be a typo, so it ends the grid for good only where an answer is due.
            boolean due = diagnostics.options().streaming()
                    && !opensLater()
                    && !(depth == 0 && text.strip().endsWith(","));
            lines.add(due ? Line.Break.END : Line.Break.EMPTY);
        }
    }

    /** Takes the next line if it has brackets, with the lines over which its last list is wrapped. */
    private boolean advance(Lines in) {
        String line = in.peekCleaned(0);
        if (depth == 0 && Chars.isBare(line)) {
            return false;
        } else if (!beginIn(line.contains("/*") || line.contains("//") ? code(line) : line)
                && !(depth > 0 && Chars.indexOfAny(line, BRACKETS, 0) < line.length() && Words.areTiles(code(line)))) {
            depth = depth > 0 && Words.areTiles(line) && !line.isBlank() ? depth : 0;
            lists = depth == 0 ? 0 : lists + 1;
            return false;
        }
        String above = in.lastCleaned();
        in.take();
        number = in.number();
        at = 0;
        wholeOnLine = depth == 0;
        closers = 0;
        Matcher sides = Chars.hasLetter(line) ? Code.SHAPE.matcher(line) : null;
        if (sides != null) {
            int rows = !sides.find() ? 0 : sides.group(1) != null ? 1 : 3;
            shape = rows == 0
                    ? null
                    : Shapes.size(Chars.number(sides.group(rows + 1)), Chars.number(sides.group(rows)));
        }
        text = code(sides == null ? line : sides.replaceAll(""));
        text += WrappedList.rest(text, in, depth == 0, shape != null ? shape : sizeBefore(line, above));
        return true;
    }

    /** The size that a title such as {@code 4x3:} gives to the list on a line, or else the user's. */
    private @Nullable Size sizeBefore(String line, String above) {
        String title = line.substring(0, Chars.indexOfAny(line, OPENERS, 0));
        Size named = Shapes.named(Words.trim(title.isBlank() ? above : title));
        return named != null ? named : diagnostics.options().size();
    }

    private boolean opensLater() {
        return Chars.indexOfAny(text, OPENERS, at) < text.length();
    }

    static String code(String line) {
        return Chars.hasLetter(line) || line.contains("//")
                ? Code.NOISE.matcher(line).replaceAll("")
                : line;
    }

    private void list(String list, List<Line> lines) {
        depthOfLists = lists == 0 ? depth : depthOfLists;
        boolean more = opensLater() || (lists == 0 && wholeOnLine && (depth > 1 || !hasMore()));
        String[] strings =
                Chars.indexOfAny(list, "\"'", 0) == list.length() ? new String[] {list} : list.split("[\"'] *, *[\"']");
        for (String item : strings.length > 1 && holdsTiles(strings[0], 2) ? List.of(strings) : List.of(list)) {
            List<Row> rows = Splitter.rows(item, number);
            Cells shaped = shape == null ? null : NumberAlphabet.INSTANCE.accepted(rows, shape);
            if (shaped != null && rows.size() == 1) {
                int width = shaped.size().width();
                rows = IntStream.range(0, shaped.size().height())
                        .mapToObj(row -> new Row(shaped.written().subList(row * width, (row + 1) * width), number))
                        .toList();
            }
            if (!rows.isEmpty()) {
                lists++;
                boolean stars = rows.size() == 1
                        && !rows.get(0).hasEmptyCell()
                        && Chars.consistsOf(rows.get(0).toString(), "* ");
                lines.add(
                        stars
                                ? new Line.Marks(rows.get(0))
                                : new Line.Tiles(rows, more ? Line.Kind.OPEN : Line.Kind.FREE, null));
            }
        }
    }

    /** Words before a list name it, unless they are only code, as in {@code array(}. */
    private void words(String between, boolean beforeList, List<Line> lines) {
        if (!Chars.hasLetterOrDigit(between)) {
            return;
        }
        String words = between.replaceAll("^[\\s,;\\])}\\[{]+|[\\[({]+[\\s\\[({]*$", "");
        String name =
                Words.trim(words.substring(0, Chars.indexOfAny(words, ":=", 0)).replace('\'', '"'));
        boolean assigns = Chars.indexOfAny(words, ":=", 0) < words.length();
        if (words.chars().filter(Character::isDigit).count() > 2
                && Plain.split(words).tiles().length() > 4) {
            lines.addAll(Plain.lines(words, Line.Kind.OPEN, number));
        } else if (!beforeList && assigns && Role.in(words) == Role.GOAL) {
            lines.add(new Line.Fault(
                    number,
                    InputException.quote(Words.trim(words)) + " gives no goal that can be read; write its tiles"));
        } else if (!beforeList) {
            diagnostics.skip(number, Words.trim(words));
        } else if (assigns || Role.in(words) != Role.UNSAID || !words.matches("new .*|.*[\\w!]")) {
            lines.add(new Line.Title(name, Role.in(words), number));
        }
    }
}
