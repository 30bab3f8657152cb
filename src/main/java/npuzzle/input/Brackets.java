package npuzzle.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/**
 * Reads bracketed lists as programs write and print them, on any number of lines. An innermost list holds tiles. The
 * text around the lists gives at most a name, a role and a shape.
 */
final class Brackets {
    private static final String OPENERS = "[({";
    private static final String CLOSERS = "])}";
    private static final int FEWEST_TILES_AMONG_WORDS = 4;

    /** Up to so many characters, a list could be mistaken for a size or for the numbers of columns. */
    private static final int SHORT_LIST = 16;

    /** Compiled only when a line holds code. */
    private static final class Code {
        static final Pattern COMMENT = Pattern.compile("//.*|/\\*.*?\\*/");
        static final Pattern ROWS_AND_COLUMNS =
                Pattern.compile("(?<=[A-Za-z_])\\[(\\d+)(?:]\\[|, ?)(\\d+)]|\\.reshape\\(\\(?(\\d+), ?(\\d+)\\)?\\)");
        static final Pattern INDICES =
                Pattern.compile("(?<=[A-Za-z_>]\\d?) ?(\\[[\\w,]{0,3}]){1,4}|(\\[\\d{0,3}]){1,2}(?=[a-z])");
    }

    private final Lines lines;
    private final Grouper grouper;
    private final Outcomes out;
    private final Consumer<String> plain;
    private final Block block;

    /** The text since the last bracket, and the line where it began. */
    private final StringBuilder text = new StringBuilder();

    private int textLine;
    private int depth;
    private boolean innermost;
    private boolean named;
    private @Nullable Size shape;
    /** A list outside all others, which may be a row whose grid goes on below. */
    private List<Row> lone = List.of();

    /** Tiles that stand outside the lists go to {@code plain}. */
    Brackets(Lines lines, Grouper grouper, Outcomes out, Consumer<String> plain) {
        this.lines = lines;
        this.grouper = grouper;
        this.out = out;
        this.plain = plain;
        block = new Block(grouper);
    }

    /** Whether a line holds or opens a list of tiles. */
    static boolean beginIn(String line) {
        int open = -1;
        int depth = 0;
        int tiles = 0;
        int firstList = line.length();
        for (int at = 0; at < line.length(); at++) {
            if (OPENERS.indexOf(line.charAt(at)) >= 0) {
                open = at;
                depth++;
            } else if (depth > 0 && CLOSERS.indexOf(line.charAt(at)) >= 0) {
                tiles += open < 0 ? 0 : tilesIn(line.substring(open + 1, at));
                firstList = tiles > 0 ? Math.min(firstList, at) : firstList;
                open = -1;
                depth--;
            }
        }
        boolean lists = tiles >= FEWEST_TILES_AMONG_WORDS
                || (tiles > 0 && (depth > 0 || !Lines.hasLetter(line)))
                || (open >= 0 && Titles.areTiles(line.substring(open + 1)));
        // R and MATLAB fill a matrix column by column.
        return lists
                && OneLine.indexOfTo(line.substring(firstList)) < 0
                && !line.contains("matrix(c(")
                && !line.contains("reshape([");
    }

    /** One list of numbers with nothing around it is a plain row, and is read faster as one. */
    static boolean isBareList(String line) {
        int last = line.length() - 1;
        int at = 1;
        while (at < last && "0123456789, ".indexOf(line.charAt(at)) >= 0) {
            at++;
        }
        return at == last
                && last > SHORT_LIST
                && OPENERS.indexOf(line.charAt(0)) >= 0
                && CLOSERS.indexOf(line.charAt(last)) >= 0;
    }

    void read(String first) {
        textLine = lines.number();
        scan(first);
        while (depth > 0 && goesOn()) {
            String next = lines.peekBare(0);
            lines.next();
            text.append('\n');
            scan(next);
        }
        if (innermost) {
            endList();
        }
        if (block.size() == 0
                && !lone.isEmpty()
                && !(named
                        && OneLine.readIfWhole(lone, null) != null
                        && lone.get(0).size() > 4)) {
            grouper.tiles(lone);
        } else {
            addLone();
            block.end();
        }
        leave(text.toString());
    }

    /** A bracket that never closes must not swallow what follows. */
    private boolean goesOn() {
        String next = lines.peekBare(0);
        if (next.isBlank()) {
            return lines.peek(0) != null && !grouper.typing();
        }
        String code = Code.COMMENT.matcher(next).replaceAll("");
        return innermost
                ? (Titles.areTiles(code) || (text.toString().isBlank() && beginIn(code))) && text.length() < 1 << 18
                : !Lines.hasLetterOrDigit(code) || code.chars().anyMatch(c -> (OPENERS + CLOSERS).indexOf(c) >= 0);
    }

    private void scan(String line) {
        String code = Lines.hasLetter(line) || line.contains("//") ? withoutCode(line) : line;
        for (int at = 0; at < code.length(); at++) {
            char c = code.charAt(at);
            int remarkEnd = c == '(' || c == '[' ? endOfRemark(code, at) : -1;
            if (remarkEnd > 0) {
                text.append(code, at, remarkEnd + 1);
                at = remarkEnd;
                continue;
            } else if (OPENERS.indexOf(c) >= 0) {
                name(text.toString());
                depth++;
                innermost = true;
            } else if (CLOSERS.indexOf(c) < 0) {
                text.append(c);
                continue;
            } else if (innermost) {
                endList();
                depth--;
                continue;
            } else {
                depth = Math.max(0, depth - 1);
                if (block.size() > 1 || depth == 0) {
                    block.end();
                }
                leave(text.toString());
            }
            text.setLength(0);
            textLine = lines.number();
        }
    }

    /** Where words in brackets end, as in {@code Level 1 (hard)}, or -1 if this bracket holds something else. */
    private int endOfRemark(String code, int open) {
        int end = open + 1;
        while (end < code.length() && (OPENERS + CLOSERS).indexOf(code.charAt(end)) < 0) {
            end++;
        }
        boolean closed = end < code.length() && CLOSERS.indexOf(code.charAt(end)) >= 0;
        return depth == 0 && closed && !Titles.areTiles(code.substring(open + 1, end)) ? end : -1;
    }

    private String withoutCode(String line) {
        String code = Code.COMMENT.matcher(line).replaceAll("");
        Matcher sides = Code.ROWS_AND_COLUMNS.matcher(code);
        if (sides.find()) {
            int rows = sides.group(1) != null ? 1 : 3;
            shape = Assembler.size(Row.number(sides.group(rows + 1)), Row.number(sides.group(rows)));
        }
        return Code.INDICES.matcher(sides.replaceAll("")).replaceAll("");
    }

    /** Takes the text before a bracket. Only what ends in a colon, an equals sign or a space names a board. */
    private void name(String before) {
        if (!Lines.hasLetterOrDigit(before) || passesTiles(before)) {
            return;
        }
        String stripped = before.stripTrailing();
        int from =
                Math.max(stripped.lastIndexOf('\n'), depth > 0 ? stripped.lastIndexOf(',', stripped.length() - 2) : -1)
                        + 1;
        leave(before.substring(0, from));
        String words = before.substring(from);
        String name = Titles.trim(
                words.replace('=', ':').split(":", -1)[0].replace('\'', '"').strip());
        boolean code = name.startsWith("new ")
                || Character.isLetterOrDigit(words.charAt(words.length() - 1))
                || words.endsWith("!");
        Role role = Role.in(words);
        if (words.indexOf(':') >= 0 || words.indexOf('=') >= 0 || role != Role.UNSAID || !code) {
            addLone();
            block.end();
            grouper.title(name, role, lines.number());
            named = true;
        }
    }

    /** Takes text that names no list. */
    private void leave(String rest) {
        if (passesTiles(rest) || !Lines.hasLetterOrDigit(rest) || rest.contains("dtype=")) {
            return;
        }
        if (Role.in(rest) == Role.GOAL && (rest.contains(":") || rest.contains("="))) {
            out.error(
                    lines.number(),
                    InputException.quote(Titles.trim(rest)) + " gives no goal that can be read; write its tiles");
        } else {
            out.skip(lines.number(), Titles.trim(rest.strip()));
        }
    }

    private boolean passesTiles(String outside) {
        List<String> tokens = Titles.tokens(outside);
        boolean tiles = tokens.stream().filter(token -> Row.number(token) >= 0).count() > 2
                || Titles.isBoardInPieces(outside)
                || tokens.stream()
                        .anyMatch(token ->
                                token.length() >= 9 && Lines.hasLetterOrDigit(token) && Titles.areTiles(token));
        if (tiles) {
            addLone();
            block.end();
            plain.accept(outside.replace('\n', ' '));
        }
        return tiles;
    }

    private void endList() {
        String list = text.toString();
        innermost = false;
        if (depth == 1 && Lines.hasLetter(list) && !Titles.areTiles(list)) {
            return; // words in brackets, which stay with the text around them
        }
        text.setLength(0);
        grouper.headings.shape(shape);
        addLone();
        int line = textLine;
        for (int at = 0; at < list.length() && list.charAt(at) <= ' '; at++) {
            line += list.charAt(at) == '\n' ? 1 : 0;
        }
        List<Row> joined = Splitter.rows(list.replace('\n', ' '), line);
        String[] strings =
                list.indexOf('"') < 0 && list.indexOf('\'') < 0 ? new String[0] : list.split("[\"'] *,\\s*[\"']");
        if (strings.length > 1 && tilesIn(strings[0]) > 0) {
            for (String string : strings) {
                block.add(Splitter.rows(string.replace('\n', ' '), line));
                line += list.indexOf('\n') < 0 ? 0 : 1;
            }
            block.end();
        } else if (depth > 1) {
            block.add(joined);
        } else if (list.strip().indexOf('\n') < 0) {
            lone = joined;
        } else {
            readWrapped(list, joined);
        }
    }

    /** A list over several lines is one board that was wrapped, or else has a row or a board on each. */
    private void readWrapped(String list, List<Row> joined) {
        List<List<Row>> each = new ArrayList<>();
        int line = textLine;
        for (String part : list.split("\n", -1)) {
            each.add(Splitter.rows(part, line++));
        }
        boolean ragged =
                each.stream().flatMap(List::stream).map(Row::size).distinct().count() > 1;
        if ((ragged || list.indexOf(',') >= 0)
                && !joined.isEmpty()
                && joined.get(0).leading() == 0
                && Assembler.boardIfWhole(joined, grouper.sizeFor(joined)) != null) {
            grouper.whole(joined);
        } else {
            each.stream().filter(rows -> !rows.isEmpty()).forEach(grouper::tiles);
            grouper.endBoard();
        }
    }

    private void addLone() {
        block.add(lone);
        lone = List.of();
    }

    /** How many tiles a list holds, or 0 if it holds something else. */
    private static int tilesIn(String list) {
        List<String> tokens = Titles.tokens(list);
        int tiles = tokens.size() == 1 && tokens.get(0).length() >= 9
                ? tokens.get(0).length()
                : tokens.size();
        return tiles > 1 && list.indexOf(':') < 0 && list.chars().anyMatch(Character::isDigit) && Titles.areTiles(list)
                ? tiles
                : 0;
    }
}
