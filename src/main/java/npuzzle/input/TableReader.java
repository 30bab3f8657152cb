package npuzzle.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import npuzzle.board.Size;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Reads the rows below a header, to the end of the file. Each is parsed alone, so a stray quote costs one row. */
final class TableReader {
    private static final int MAX_HEADER_LENGTH = 200_000;

    /** Spaces part a header only where it names the cells of a 3x3 board or more, for titles have spaces too. */
    private static final int FEWEST_SPACED_COLUMNS = 9;

    private final CSVFormat format;
    private final Columns columns;
    private final Lines lines;
    private final Outcomes out;

    private TableReader(char delimiter, List<String> rough, String header, Lines lines, Outcomes out) {
        format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        columns = new Columns(Objects.requireNonNullElse(cells(header), rough), out.options.grading());
        this.lines = lines;
        this.out = out;
    }

    /** The reader for the table that a line is the header of, if it is one. */
    static @Nullable TableReader under(String line, Lines lines, Outcomes out) {
        boolean told = out.options.format() == InputFormat.CSV;
        for (char delimiter : new char[] {'\t', ';', ',', ' '}) {
            if ((line.indexOf(delimiter) < 0 && !((told || out.options.grading()) && delimiter == ','))
                    || line.length() > MAX_HEADER_LENGTH) {
                continue;
            }
            if (delimiter == ' ' && line.indexOf(':') >= 0) {
                return null;
            }
            // A rough look first, so that the CSV library is loaded only for tables.
            String unquoted = line.replace("\"", "");
            List<String> names =
                    delimiter == ' ' ? Titles.tokens(unquoted) : List.of(unquoted.split(String.valueOf(delimiter), -1));
            if (delimiter == ' ' && names.size() < FEWEST_SPACED_COLUMNS) {
                return null;
            }
            Columns columns = new Columns(names, out.options.grading());
            Columns.Evidence evidence =
                    delimiter == ' ' && !columns.holdCells() ? Columns.Evidence.NONE : columns.evidence();
            if (evidence != Columns.Evidence.NONE && (told || evidence != Columns.Evidence.ONLY_IF_TOLD)) {
                TableReader table = new TableReader(delimiter, names, line, lines, out);
                if (told || evidence == Columns.Evidence.SURE || table.nextRowHasBoard()) {
                    if (!told && table.columns.couldBeBoard()) {
                        out.note(lines.number(), "read as a header that numbers the cells, and not as a board");
                    }
                    return table;
                }
            }
        }
        return null;
    }

    void readRow(String first) {
        int line = lines.number();
        StringBuilder row = new StringBuilder(first);
        List<String> cells = cells(first);
        if (!Lines.hasLetterOrDigit(first) && cells != null) {
            return;
        }
        // "#1" may be a name, so only what cannot be a row is a comment.
        if (Lines.isComment(first)
                && (cells == null
                        || first.stripLeading().startsWith("# ")
                        || !columns.fitsWithNameFirst(cells, out.options))) {
            return;
        }
        int more = 0;
        while (cells == null && more < 2 * Size.MAX_SIDE && lines.peek(more) != null) {
            cells = cells(row.append('\n').append(lines.peek(more++)).toString());
        }
        if (cells == null) {
            out.error(line, "a quote opens here and never closes");
            return;
        }
        lines.take(more);
        if (cells.equals(columns.names)) {
            out.note(line, "skipped a repeat of the header");
        } else {
            out.add(columns.fields(cells, out.at(line)).entry(out.options));
        }
    }

    private boolean nextRowHasBoard() {
        List<String> cells = cells(Objects.requireNonNullElse(lines.peek(0), ""));
        return cells != null && columns.fields(cells, out.at(0)).entry(out.options) instanceof Entry.Found;
    }

    /** Null if a quoted cell is still open at the end of the text. */
    private @Nullable List<String> cells(String row) {
        String parted = format.getDelimiterString().equals(" ") ? row.strip().replaceAll(" +", " ") : row;
        try (CSVParser parser = CSVParser.parse(parted, format)) {
            return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
        } catch (IOException | UncheckedIOException unclosedQuote) {
            return null;
        }
    }
}
