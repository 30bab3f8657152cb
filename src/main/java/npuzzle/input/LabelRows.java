package npuzzle.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import npuzzle.board.Size;

/** Splits a line of labels into rows. Unlike {@link Splitter} it keeps marks, for {@code don't} and {@code <b>} are labels. */
final class LabelRows {
    private static final Pattern COMMENT = Pattern.compile("(?<![^\\s/,])#(?![^\\s/,]).*");
    /** A string in quotes, a closing bracket, or a bare word. */
    private static final Pattern IN_LIST =
            Pattern.compile("([\"'])(.{0,1000}?)\\1(?=\\s*(?:[,\\]})]|$)|\\s)|([\\]})])|[^\\s,\\[\\]{}()]+");

    private static final List<String> SEPARATORS = List.of("\t", ",", ";", "|");

    private LabelRows() {}

    /** A comment begins at a {@code #} that stands alone, so {@code #f00} is a label. */
    static String withoutComment(String line) {
        return line.indexOf('#') < 0 ? line : COMMENT.matcher(line).replaceFirst("");
    }

    /** Whether a text is a list in brackets, or the beginning of one. */
    static boolean isList(String text) {
        return text.indexOf('/') < 0
                && text.matches("(?s)\\s*(?:[\\[{(]\\s*[\\[{(\"'].*|[\\[{(][^\\]})]*(?:[\\]})][\\s,;\\]})]*)?)");
    }

    static List<Row> of(String text, int line) {
        List<Row> rows = new ArrayList<>();
        if (isList(text)) {
            listed(text, line, rows);
            return rows;
        }
        for (String row : text.split("/", Size.MAX_SIDE + 2)) {
            if (!row.isBlank()) {
                rows.add(new Row(cells(row), line));
            }
        }
        return rows;
    }

    private static void listed(String text, int line, List<Row> rows) {
        List<String> cells = new ArrayList<>();
        for (Matcher token = IN_LIST.matcher(text + "]"); token.find() && cells.size() <= Splitter.MAX_CELLS_A_LINE; ) {
            if (token.group(1) != null) {
                cells.add(token.group(2).strip());
            } else if (token.group(3) == null) {
                cells.add(token.group().matches("null|None") ? "" : token.group());
            } else if (!cells.isEmpty()) {
                rows.add(new Row(List.copyOf(cells), line));
                cells.clear();
            }
        }
    }

    /** A mark separates cells only if it leaves one word in each. An empty cell is the blank. */
    private static List<String> cells(String row) {
        for (String mark : SEPARATORS) {
            String inner = mark.equals("|") ? row.strip().replaceAll("^\\||\\|$", "") : row;
            if (inner.contains(mark)) {
                List<String> cells = words(inner, Pattern.quote(mark));
                if (cells.stream().allMatch(cell -> cell.chars().noneMatch(Character::isWhitespace))) {
                    return cells.stream()
                            .map(cell -> cell.replaceAll("^\"(.*)\"$", "$1"))
                            .toList();
                }
            }
        }
        return words(row.strip(), "\\p{javaWhitespace}+");
    }

    private static List<String> words(String text, String separator) {
        return Arrays.stream(text.split(separator, Splitter.MAX_CELLS_A_LINE + 1))
                .map(String::strip)
                .toList();
    }
}
