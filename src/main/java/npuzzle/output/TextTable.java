package npuzzle.output;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Aligned columns: the first few to the left, and the rest, which are numbers, to the right. */
public final class TextTable {
    private TextTable() {}

    public static String of(List<List<String>> rows, int leftAligned) {
        int[] widths = new int[rows.get(0).size()];
        Arrays.setAll(
                widths,
                column -> rows.stream()
                        .mapToInt(row -> Text.columns(Printable.of(row.get(column))))
                        .max()
                        .orElseThrow());
        StringBuilder table = new StringBuilder();
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner("  ");
            for (int column = 0; column < widths.length; column++) {
                String cell = Printable.of(row.get(column));
                String padding = " ".repeat(widths[column] - Text.columns(cell));
                line.add(column < leftAligned ? cell + padding : padding + cell);
            }
            table.append(line.toString().stripTrailing()).append('\n');
        }
        return table.toString();
    }
}
