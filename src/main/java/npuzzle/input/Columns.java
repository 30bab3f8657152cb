package npuzzle.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** A table's header, which says how to read the rows below it. */
final class Columns {
    private static final int MAX_HEADER_LENGTH = 100_000;

    private final CSVFormat format;
    private final List<Fields.Key> keys;

    private Columns(CSVFormat format, List<Fields.Key> keys) {
        this.format = format;
        this.keys = keys;
    }

    /** Null unless the line has several names, one of which is for the board. */
    static @Nullable Columns ofHeader(String line) {
        for (char delimiter : new char[] {'\t', ';', ','}) {
            // A cheap look first, so that the CSV library is loaded only for tables.
            if (line.indexOf(delimiter) >= 0
                    && line.length() < MAX_HEADER_LENGTH
                    && isHeader(List.of(line.replace("\"", "").split(String.valueOf(delimiter), -1)))) {
                CSVFormat format = CSVFormat.DEFAULT
                        .builder()
                        .setDelimiter(delimiter)
                        .setIgnoreSurroundingSpaces(true)
                        .setTrailingData(true)
                        .get();
                List<String> names = cells(format, line);
                return names == null
                        ? null
                        : new Columns(
                                format, names.stream().map(Fields.Key::named).toList());
            }
        }
        return null;
    }

    /** Null if a quoted cell is still open at the end of the text. */
    @Nullable
    Fields read(String row) {
        List<String> cells = cells(format, row);
        if (cells == null) {
            return null;
        }
        Fields fields = new Fields();
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            if (column < keys.size()) {
                // Our own CSV puts an apostrophe before what a spreadsheet would take for a formula.
                boolean guarded = cell.length() > 1 && cell.charAt(0) == '\'' && "=+-@".indexOf(cell.charAt(1)) >= 0;
                fields.put(keys.get(column), guarded ? cell.substring(1) : cell);
            } else if (!cell.isBlank()) {
                fields.fail("the row has " + cells.size() + " cells but the header has " + keys.size()
                        + "; put a board that holds the separator in quotes");
            }
        }
        return fields;
    }

    private static boolean isHeader(List<String> names) {
        return names.stream()
                                .filter(name -> name.chars().anyMatch(Character::isLetter) && !Titles.areTiles(name))
                                .count()
                        >= 2
                && names.stream().anyMatch(name -> name.length() > 1 && Fields.Key.named(name) == Fields.Key.START);
    }

    private static @Nullable List<String> cells(CSVFormat format, String row) {
        try (CSVParser parser = CSVParser.parse(row, format)) {
            return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
        } catch (IOException | UncheckedIOException unclosedQuote) {
            return null;
        }
    }
}
