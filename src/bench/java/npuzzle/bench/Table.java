package npuzzle.bench;

import java.io.IOException;
import java.io.StringReader;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/** The rows of a table with a header, each by its column names. */
public record Table(List<Map<String, String>> rows) {
    public static Table parse(String text, char delimiter) throws IOException {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setCommentMarker('#')
                .setHeader()
                .get();
        return new Table(format.parse(new StringReader(text)).stream()
                .map(CSVRecord::toMap)
                .toList());
    }

    /** The numbers in a column, without its empty cells. */
    DoubleSummaryStatistics column(String name) {
        return rows.stream()
                .map(row -> row.getOrDefault(name, ""))
                .filter(cell -> !cell.isEmpty())
                .mapToDouble(Double::parseDouble)
                .summaryStatistics();
    }

    /** One line a row. */
    String lines(Function<Map<String, String>, String> line) {
        return rows.stream().map(line).collect(Collectors.joining("\n", "", "\n"));
    }
}
