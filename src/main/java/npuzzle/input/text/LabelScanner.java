package npuzzle.input.text;

import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import npuzzle.board.Size;
import npuzzle.input.Goals;
import npuzzle.input.Lines;
import npuzzle.input.Role;
import npuzzle.input.tiles.LabelJudge;
import npuzzle.input.tiles.Row;

/** The pieces of a text of labels. Any word may be a tile, even {@code don't} or {@code 12:30}, so little is punctuation. */
final class LabelScanner extends Scanner {
    /** Where # is the blank, only a line of words can be a comment. */
    private static final Pattern COMMENT_LINE = Pattern.compile("^\\s*(//|[%#]\\s+\\p{L}{2})");

    /** Otherwise so is a lone # with no row after it. But {@code #f00} is a label. */
    private static final Pattern COMMENT =
            Pattern.compile(COMMENT_LINE + "|^\\s*#\\s|(?<!\\S)#(?!\\S)(?![^/]{0,999}/)");

    /** A line that ends or continues a list. On any other, brackets belong to labels. */
    private static final Pattern LIST = Pattern.compile("[\\]})][\\s,;.]*+$|[\\[{(]\\s*+$|^[^\\[{(]*+[\\[{(].*,\\s*$");

    private static final Pattern IN_LABEL = Pattern.compile("[\\[\\](){}=]|:(?!\\s|$)(?<!^\\d{1,3}x\\d{1,3}:)");
    private static final Pattern IN_DECLARATION = Pattern.compile("(?<=\\w)\\[(?=\\d*])|(?<=\\w\\[\\d{0,3})]");
    private static final Pattern QUOTED = Pattern.compile("([\"'])(.*)\\1|None|null");

    private final LabelJudge judge;

    LabelScanner(Lines lines, List<Piece> pieces, LabelJudge judge) {
        super(lines, pieces);
        this.judge = judge;
    }

    @Override
    String withoutComment(String text) {
        Matcher comment = (judge.isBlank("#") ? COMMENT_LINE : COMMENT).matcher(text);
        return comment.find() ? text.substring(0, comment.start()) : text;
    }

    @Override
    String masked(String text) {
        boolean list = !text.contains("/") && LIST.matcher(text).find();
        return (list ? IN_DECLARATION : IN_LABEL).matcher(text).replaceAll("x");
    }

    @Override
    void cut(int from, int to, char mark) {
        String text = written.substring(from, to);
        if (afterTiles && Words.TO.matcher(text.strip()).lookingAt()) {
            addGoal(from + text.length() - text.stripLeading().length() + "to".length());
        } else if (isCloser(mark) || (mark == ':' && Sides.parse(text) != null)) {
            addTiles(text, rows(text.replace(';', '/'), true), mark);
        } else if (mark != '\n' || afterTiles || Role.marked(text) != Role.NONE) {
            addTitle(from, to);
        } else {
            MatchResult link = Words.TO
                    .matcher(text)
                    .results()
                    .limit(Size.MAX_SIDE)
                    .filter(word -> linksBoards(text, word))
                    .findFirst()
                    .orElse(null);
            addTiles(text, rows(link == null ? text : text.substring(0, link.start()), false), mark);
            if (link != null) {
                addGoal(from + link.end());
            }
        }
    }

    /** Whether "to" stands between a start and its goal. Anywhere else it is a label. */
    private boolean linksBoards(String text, MatchResult word) {
        List<Row> start = Row.spelt(rows(text.substring(0, word.start()), false));
        String goal = text.substring(word.end());
        int width = start.get(0).width();
        return start.size() * width >= 4
                && start.stream().allMatch(row -> row.width() == width)
                && start.stream().anyMatch(row -> judge.mayHoldBlank(row.cells()))
                && (Goals.isName(goal)
                        || goal.contains("/")
                        || Row.spelt(rows(goal, false)).get(0).width() == width);
    }

    private List<Row> rows(String text, boolean listed) {
        return Arrays.stream(text.replaceAll("/\\s*$", "").split("/", 2 * Size.MAX_SIDE + 2))
                .map(row -> Row.of(line, cells(row, listed)))
                .toList();
    }

    /** A comma, semicolon, bar or tab separates the cells only if that leaves one word in each. */
    private static List<String> cells(String row, boolean listed) {
        for (String separator : List.of(",", ";", "|", "\t")) {
            List<String> cells = row.contains(separator) ? split(row, Pattern.quote(separator), true) : List.of(" ");
            if (cells.stream().allMatch(cell -> cell.chars().noneMatch(Character::isWhitespace))) {
                return cells;
            }
        }
        return split(row.strip(), "\\p{javaWhitespace}+", listed);
    }

    private static List<String> split(String row, String separator, boolean mayBeQuoted) {
        return Arrays.stream(row.split(separator, Row.MAX_CELLS))
                .map(String::strip)
                .map(cell -> mayBeQuoted && QUOTED.matcher(cell).matches()
                        ? QUOTED.matcher(cell).replaceFirst("$2").strip()
                        : cell)
                .toList();
    }
}
