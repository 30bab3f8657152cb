package npuzzle.input.tiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import npuzzle.board.Size;

/** Splits a line of labels into rows. It keeps punctuation, because {@code don't} and {@code <b>} are labels. */
public final class LabelSplitter {
    /** A string in quotes, a closing bracket, or a bare word. */
    private static final Pattern IN_LIST =
            Pattern.compile("([\"'])(.{0,1000}?)\\1(?=\\s*(?:[,\\]})]|$)|\\s)|([\\]})])|[^\\s,\\[\\]{}()]+");

    private static final List<String> SEPARATORS = List.of(",", ";", "|", "\t");

    private LabelSplitter() {}

    /** Whether a text is a list in brackets, or the beginning of one. */
    public static boolean isList(String text) {
        return text.indexOf('/') < 0
                && text.matches("(?s)\\s*+(?:[\\[{(]\\s*+[\\[{(\"'].*|[\\[{(][^\\]})]*+(?:[\\]})][\\s,;\\]})]*+)?)");
    }

    /** An empty cell stays in its row, as the blank. */
    public static List<Row> rows(String text, int line) {
        return isList(text)
                ? listed(text, line)
                : Arrays.stream(text.split("/", Size.MAX_SIDE + 2))
                        .filter(row -> !row.isBlank())
                        .map(row -> new Row(cells(row), line))
                        .toList();
    }

    private static List<Row> listed(String text, int line) {
        List<Row> rows = new ArrayList<>();
        List<String> cells = new ArrayList<>();
        Matcher token = IN_LIST.matcher(text + "]");
        while (token.find() && cells.size() <= Row.MOST_CELLS && rows.size() <= Size.MAX_SIDE) {
            if (token.group(1) != null) {
                cells.add(token.group(2).strip());
            } else if (token.group(3) == null) {
                cells.add(token.group().matches("null|None") ? "" : token.group());
            } else if (!cells.isEmpty()) {
                rows.add(new Row(List.copyOf(cells), line));
                cells.clear();
            }
        }
        return rows;
    }

    /** A character separates the cells only if that leaves one word in each. */
    private static List<String> cells(String row) {
        for (String separator : SEPARATORS) {
            String inner = separator.equals("|") ? row.strip().replaceAll("^\\||\\|$", "") : row;
            if (inner.contains(separator)) {
                List<String> cells = split(inner, Pattern.quote(separator));
                if (cells.stream().allMatch(cell -> cell.chars().noneMatch(Character::isWhitespace))) {
                    return cells.stream()
                            .map(cell -> cell.replaceAll("^\"(.*)\"$", "$1"))
                            .toList();
                }
            }
        }
        return split(row.strip(), "\\p{javaWhitespace}+");
    }

    private static List<String> split(String text, String separator) {
        return Arrays.stream(text.split(separator, Row.MOST_CELLS + 1))
                .map(String::strip)
                .toList();
    }
}
