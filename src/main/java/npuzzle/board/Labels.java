package npuzzle.board;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What boards and goals of labels share: their order, and their form as text. */
final class Labels {
    /** Longer numbers are words, for they would be slow to compare. */
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,40}(\\.[0-9]{1,40})?");

    private Labels() {}

    /** Numbers by value, and then words by their characters. */
    static int compare(String a, String b) {
        BigDecimal first = value(a);
        BigDecimal second = value(b);
        int order = first != null && second != null
                ? first.compareTo(second)
                : Boolean.compare(first == null, second == null);
        return order != 0 ? order : a.compareTo(b);
    }

    static @Nullable BigDecimal value(String label) {
        return NUMBER.matcher(label).matches() ? new BigDecimal(label) : null;
    }

    /** Throws unless there is one word for each cell. */
    static List<String> checked(Size size, List<String> cells) {
        if (cells.size() != size.cells()) {
            throw new IllegalArgumentException(
                    "a " + size + " board has " + size.cells() + " cells, not " + cells.size());
        }
        for (String label : cells) {
            if (label.isEmpty() || label.chars().anyMatch(c -> c == '/' || Character.isWhitespace(c))) {
                throw new IllegalArgumentException("a label is one word with no '/', which '" + label + "' is not");
            }
        }
        return List.copyOf(cells);
    }

    /** The size of a text such as {@code a b/c 0}. */
    static Size size(String text) {
        List<Integer> widths =
                Arrays.stream(text.split("/", -1)).map(row -> cells(row).size()).toList();
        if (widths.stream().distinct().count() > 1) {
            throw new IllegalArgumentException("the rows of '" + text + "' differ in length");
        }
        return new Size(widths.get(0), widths.size());
    }

    static List<String> cells(String text) {
        return List.of(text.replace('/', ' ').strip().split("\\s+", -1));
    }

    static String text(Size size, List<String> cells) {
        StringBuilder text = new StringBuilder(cells.get(0));
        for (int cell = 1; cell < cells.size(); cell++) {
            text.append(size.column(cell) == 0 ? '/' : ' ').append(cells.get(cell));
        }
        return text.toString();
    }
}
