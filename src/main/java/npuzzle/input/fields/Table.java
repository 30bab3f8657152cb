package npuzzle.input.fields;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import npuzzle.board.Size;
import npuzzle.input.Diagnostics;
import npuzzle.input.Entry;
import npuzzle.input.InputFormat;
import npuzzle.input.Lines;
import npuzzle.input.ReadOptions;
import npuzzle.input.layout.Line;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.Words;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** A header, and the rows below it to the end of the file. Each row is parsed alone, so a stray quote costs one row. */
public final class Table {
    private static final int LONGEST_HEADER = 200_000;

    /** Spaces separate a header only where it names the cells of a 3x3 board or more, for titles have spaces too. */
    private static final int FEWEST_SPACED_COLUMNS = 9;

    private record Dialect(CSVFormat format, Header header) {}

    private final Diagnostics diagnostics;
    private final ReadOptions options;
    private final UnusedBoards unused;
    private final boolean told;
    private @Nullable Dialect dialect;

    public Table(Diagnostics diagnostics, UnusedBoards unused) {
        this.diagnostics = diagnostics;
        this.unused = unused;
        options = diagnostics.options();
        told = options.format() == InputFormat.CSV;
    }

    public boolean beginsAt(Lines in) {
        return dialectOfHeader(in) != null;
    }

    /** The layout of the header. */
    public @Nullable List<Line> header(Lines in) {
        dialect = dialectOfHeader(in);
        if (dialect == null && !told) {
            return null;
        }
        in.take();
        if (dialect == null) {
            return List.of(new Line.Fault(
                    in.number(), "a table begins with a header that has 'board', 'start' or a column a cell"));
        } else if (!told && dialect.header().couldBeBoard()) {
            diagnostics.note(in.number(), "read as a header that numbers the cells, and not as a board");
        }
        return List.of(Line.Break.END);
    }

    /** The layout of the rows, once there has been a header. */
    public @Nullable List<Line> row(Lines in) {
        if (dialect == null) {
            return null;
        }
        String first = in.take();
        int line = in.number();
        List<String> cells = cells(first, dialect.format());
        // "#1" may be a name, so only what cannot be a row is a comment.
        boolean comment = Chars.isComment(first)
                && (cells == null
                        || first.stripLeading().startsWith("# ")
                        || dialect.header().beginsWithBoard()
                        || cells.size() != dialect.header().names.size()
                        || !hasBoard(dialect, cells));
        if (comment || (cells != null && !Chars.hasLetterOrDigit(first))) {
            return List.of();
        }
        StringBuilder row = new StringBuilder(first);
        int more = 0;
        while (cells == null && more < 2 * Size.MAX_SIDE && in.peek(more) != null) {
            cells = cells(row.append('\n').append(in.peek(more++)).toString(), dialect.format());
        }
        if (cells == null) {
            return List.of(new Line.Fault(line, "a quote opens here and never closes"));
        }
        in.skip(more);
        if (cells.equals(dialect.header().names)) {
            diagnostics.note(line, "skipped a repeat of the header");
            return List.of();
        }
        return List.of(new Line.Parsed(dialect.header()
                .fill(new Fields(diagnostics.at(line), unused), cells)
                .entry(options)));
    }

    private @Nullable Dialect dialectOfHeader(Lines in) {
        String line = Objects.requireNonNull(in.peek(0));
        if (line.length() > LONGEST_HEADER
                || !(told || Chars.hasLetter(line))
                || (Chars.isComment(line) && !options.rules().labels())) {
            return null;
        }
        for (char delimiter : new char[] {'\t', ';', ',', ' '}) {
            boolean oneColumn = delimiter == ',' && (told || options.grading());
            // A rough look first, so that the CSV library is loaded only for tables.
            List<String> names = line.indexOf(delimiter) >= 0 || oneColumn ? roughNames(line, delimiter) : List.of();
            Header rough = new Header(names, options.grading());
            Header.Evidence evidence =
                    delimiter == ' ' && !rough.hasCellColumns() ? Header.Evidence.NONE : rough.evidence();
            if (evidence == Header.Evidence.NONE || (evidence == Header.Evidence.ONLY_IF_TOLD && !told)) {
                continue;
            }
            CSVFormat format = CSVFormat.DEFAULT
                    .builder()
                    .setDelimiter(delimiter)
                    .setIgnoreSurroundingSpaces(true)
                    .setTrailingData(true)
                    .get();
            Dialect found = new Dialect(
                    format, new Header(Objects.requireNonNullElse(cells(line, format), names), options.grading()));
            if (told
                    || evidence == Header.Evidence.SURE
                    || hasBoard(found, cells(Objects.requireNonNullElse(in.peek(1), ""), format))) {
                return found;
            }
        }
        return null;
    }

    private static List<String> roughNames(String line, char delimiter) {
        String unquoted = line.replace("\"", "");
        if (delimiter != ' ') {
            return List.of(unquoted.split(String.valueOf(delimiter), -1));
        }
        List<String> names = Chars.indexOfAny(line, ":,;[", 0) < line.length() || line.contains(" to ")
                ? List.of()
                : Words.tokens(unquoted);
        return names.size() < FEWEST_SPACED_COLUMNS ? List.of() : names;
    }

    private boolean hasBoard(Dialect table, @Nullable List<String> cells) {
        return cells != null
                && table.header()
                                .fill(new Fields(diagnostics.at(0), null), cells)
                                .entry(options)
                        instanceof Entry.Found;
    }

    /** Null if a quoted cell is still open at the end of the text. */
    private static @Nullable List<String> cells(String row, CSVFormat format) {
        String text = format.getDelimiterString().equals(" ") ? row.strip().replaceAll(" +", " ") : row;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            Iterator<CSVRecord> records = parser.iterator();
            return records.hasNext() ? records.next().toList() : List.of();
        } catch (IOException | UncheckedIOException unclosedQuote) {
            return null;
        }
    }
}
