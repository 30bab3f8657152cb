package npuzzle.output;

import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** Reports as CSV with fixed columns. */
public final class Csv {
    private static final CSVFormat FORMAT = CSVFormat.DEFAULT;

    private Csv() {}

    public static String header(List<String> columns) {
        return FORMAT.format(columns.toArray()) + "\n";
    }

    public static String row(List<String> columns, Report report) {
        return FORMAT.format(columns.stream().map(report::cell).map(Csv::asText).toArray()) + "\n";
    }

    /** A spreadsheet would run a cell that begins like a formula. */
    private static String asText(String cell) {
        String start = cell.stripLeading();
        return !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 ? "'" + cell : cell;
    }
}
