package npuzzle.input.text;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import npuzzle.board.Size;
import npuzzle.input.Goals;
import npuzzle.input.Lines;
import npuzzle.input.Role;
import npuzzle.input.tiles.LabelJudge;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;

/** The pieces of a text of labels. Any word may be a tile, even {@code don't} or {@code 12:30}, so little is punctuation. */
final class LabelScanner extends Scanner {
    /** A lone # with no row after it. So {@code #f00} is a label. */
    private static final Pattern COMMENT =
            Pattern.compile("^\\s*(//|%\\s+\\p{L}{2}|#\\s)|(?<!\\S)#(?!\\S)(?![^/]{0,999}/)");

    /** Where # is the blank, only a line of words can be a comment. */
    private static final Pattern COMMENT_LINE = Pattern.compile("^\\s*(//|[%#]\\s+\\p{L}{2})");

    /** A line that ends or continues a list. On any other, brackets belong to labels. */
    private static final Pattern LIST = Pattern.compile("[\\]})][\\s,;.]*+$|[\\[{(]\\s*+$|^[^\\[{(]*+[\\[{(].*,\\s*$");

    private static final Pattern IN_LABEL = Pattern.compile("[\\[\\](){}=]|:(?!\\s|$)(?<!^\\d{1,3}x\\d{1,3}:)");
    private static final Pattern DECLARED_SIDES = Pattern.compile("(?<=\\w)(\\[\\d*]){1,3}");
    private static final Pattern QUOTED = Pattern.compile("([\"'])(.*)\\1");
    private static final int MAX_LABELS_NAMED_TO = 100;

    private final LabelJudge judge;

    LabelScanner(Lines lines, LabelJudge judge) {
        super(lines);
        this.judge = judge;
    }

    @Override
    String content(String line) {
        Matcher comment = ("#".equals(judge.blank()) ? COMMENT_LINE : COMMENT).matcher(line);
        return comment.find() ? line.substring(0, comment.start()) : line;
    }

    @Override
    String plain(String content) {
        if (Tokens.consistsOf(content, "-=+|: \t")) {
            return " ".repeat(content.length());
        }
        return isList(content)
                ? DECLARED_SIDES
                        .matcher(content)
                        .replaceAll(sides -> " ".repeat(sides.group().length()))
                : IN_LABEL.matcher(content).replaceAll("x");
    }

    @Override
    void cut(int from, int to, char mark) {
        String text = written(from, to);
        if (isAfterTiles() && Words.indexOfTo(text.stripLeading(), 0) == 0) {
            addTo();
            addGoal(from + Words.indexOfTo(text, 0) + 2, to);
        } else if (mark == ':' && Sides.parse(text) != null) {
            addTiles(text, rows(text, false), mark, false);
        } else if (isCloser(mark)) {
            addTiles(text, rows(text.replace(';', '/'), true), mark, false);
        } else if (mark != '\n' || (isAfterTiles() && Tokens.hasLetter(text)) || Role.marked(text) != Role.NONE) {
            addTitle(from, to);
        } else if (!isAfterTiles()) {
            int word = indexOfTo(text);
            String start = word < 0 ? text : text.substring(0, word);
            addTiles(start, rows(start, false), mark, false);
            if (word >= 0) {
                addTo();
                addGoal(from + word + 2, to);
            }
        }
    }

    private void addGoal(int from, int to) {
        String text = written(from, to);
        if (Goals.isName(text)) {
            addTitle(from, to);
        } else if (!text.isBlank()) {
            addTiles(text, rows(text, false), '\n', false);
        }
    }

    private static boolean isList(String line) {
        return line.indexOf('/') < 0 && LIST.matcher(line).find();
    }

    /** The place where "to" stands between a start and its goal, or -1. Anywhere else it is a label. */
    private int indexOfTo(String text) {
        int at = Words.indexOfTo(text, 0);
        for (int tries = 0; at >= 0 && tries < MAX_LABELS_NAMED_TO; tries++) {
            List<Row> start = Row.spelt(rows(text.substring(0, at), false));
            String goal = text.substring(at + 2);
            boolean rectangle = start.stream().map(Row::width).distinct().count() == 1;
            boolean alike = Goals.isName(goal)
                    || Row.spelt(rows(goal, false)).get(0).width()
                            == start.get(0).width()
                    || (start.size() > 1 && goal.contains("/"));
            if (rectangle
                    && alike
                    && start.stream().anyMatch(row -> judge.mayHoldBlank(row.cells()))
                    && start.size() * start.get(0).width() >= 4) {
                return at;
            }
            at = Words.indexOfTo(text, at + 2);
        }
        return -1;
    }

    private List<Row> rows(String text, boolean listed) {
        List<Row> rows = Arrays.stream(text.split("/", 2 * Size.MAX_SIDE + 2))
                .filter(row -> !row.isBlank())
                .map(row -> Row.of(line(), cells(row, listed)))
                .toList();
        return rows.isEmpty() ? List.of(Row.of(line(), List.of(""))) : rows;
    }

    /** A comma, semicolon, bar or tab separates the cells only if that leaves one word in each. */
    private static List<String> cells(String row, boolean listed) {
        for (String separator : List.of(",", ";", "|", "\t")) {
            if (row.contains(separator)) {
                List<String> cells = split(row, Pattern.quote(separator), true);
                if (cells.stream().allMatch(cell -> cell.chars().noneMatch(Character::isWhitespace))) {
                    return cells;
                }
            }
        }
        return split(row.strip(), "\\p{javaWhitespace}+", listed);
    }

    private static List<String> split(String row, String separator, boolean mayBeQuoted) {
        return Arrays.stream(row.split(separator, Row.MAX_CELLS))
                .map(cell -> mayBeQuoted ? unquoted(cell.strip()) : cell)
                .toList();
    }

    private static String unquoted(String cell) {
        Matcher quoted = QUOTED.matcher(cell);
        return quoted.matches() ? quoted.group(2).strip() : cell.equals("None") || cell.equals("null") ? "" : cell;
    }
}
