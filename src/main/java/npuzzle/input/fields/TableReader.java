package npuzzle.input.fields;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import npuzzle.input.Entry;
import npuzzle.input.InputException;
import npuzzle.input.Lines;
import npuzzle.input.ReadOptions;
import npuzzle.input.text.Words;
import npuzzle.input.tiles.Tokens;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/** A header, and the rows below it to the end of the input. */
public record TableReader(Lines lines, ReadOptions options, Consumer<Entry> entries) {
    private static final int LONGEST_HEADER = 200_000;

    /** Before cells that count up, any other name is that of a board, as in {@code easy,0,1,2,...}. */
    private static final String USUAL_FIRST_NAME =
            "(?i)|0|1|id|name|index|no|cost|moves|steps|length|depth|distance|label|unnamed.*";

    /** Whether one of the lines ahead is a header. A title may have the same words, and then the line below decides. */
    public static boolean isHeader(Lines lines, int index, ReadOptions options) {
        String line = lines.peekOrEmpty(index);
        Header header = rough(line, delimiter(line, options), options);
        long named = header.names.stream().filter(name -> !name.isEmpty()).count();
        CellColumns cells = header.startCells;
        if (cells != null) {
            // R calls the columns of a grid V1, V2 and so on.
            boolean others = named > cells.columns().size();
            String first = header.names.get(0);
            return cells.stem().equals(CellColumns.BARE)
                    ? first.isEmpty() || (others && first.matches(USUAL_FIRST_NAME))
                    : others || !cells.stem().equals("V#");
        } else if (header.evidence() != 1 || Words.holdsTiles(line)) {
            return header.evidence() > 1 && !(header.answers.isEmpty() && Words.holdsTiles(line));
        }
        int below = index + 1;
        while (lines.peek(below) != null
                && below < index + Lines.MAX_LOOKAHEAD
                && Tokens.consistsOf(lines.peekOrEmpty(below), " \t,;|-:")) {
            below++;
        }
        String row = lines.peekOrEmpty(below);
        if (!header.hasBoard()) {
            boolean likely = !header.answers.isEmpty() || (options.columns().graded() && named > 1);
            return likely && rough(row, delimiter(row, options), options).evidence() < 2;
        }
        boolean board = row.contains("\"")
                || row.contains("/")
                || Stream.of(row.split("\t", -1)).anyMatch(Words::holdsBoard);
        return named > 1 && board && !line.contains(",,");
    }

    /** Reads from the header on. Throws {@link InputException} if a column that the call names is not there. */
    public void read() {
        while (lines.peek(0) != null && (lines.peekOrEmpty(0).isBlank() || Words.isComment(lines.peekOrEmpty(0)))) {
            lines.take();
        }
        int line = lines.number() + 1;
        try {
            Iterator<CSVRecord> records = CSVFormat.DEFAULT
                    .builder()
                    .setDelimiter(delimiter(lines.peekOrEmpty(0), options))
                    .setIgnoreEmptyLines(false)
                    .setIgnoreSurroundingSpaces(true)
                    .setTrailingData(true)
                    .get()
                    .parse(lines.rest())
                    .iterator();
            Fields fields =
                    new Fields(header(records.hasNext() ? records.next().toList() : List.of(), line), options, lines);
            for (line = lines.number() + 1; records.hasNext(); line = lines.number() + 1) {
                readRow(records.next(), fields, line);
            }
        } catch (IOException | UncheckedIOException unclosedQuote) {
            entries.accept(Entry.Bad.of(
                    lines.at(line),
                    "a quote opens here and never closes, so nothing below is read",
                    Entry.Bad.UNKNOWN));
        }
    }

    private Header header(List<String> names, int line) {
        Header header = new Header(names, options);
        String missing = header.kept.contains(-1)
                ? "--keep finds no column "
                        + InputException.quote(options.columns().kept().get(header.kept.indexOf(-1)))
                : options.columns().graded() && header.answers.isEmpty() && !header.hasBoard()
                        ? "name the column of the answers with --answers"
                        : "";
        if (!missing.isEmpty()) {
            throw new InputException(lines.at(line)
                    .before(missing + "; the columns are " + InputException.quote(String.join(", ", names))));
        } else if (header.startCells != null && header.startCells.stem().equals(CellColumns.BARE)) {
            lines.noteOnce(line, "read as a header that numbers the cells, and not as a board");
        }
        return header;
    }

    private void readRow(CSVRecord record, Fields fields, int line) {
        List<String> cells = new ArrayList<>();
        int filled = 0;
        for (String cell : record.values()) {
            cells.add(CsvText.unguarded(cell));
            // Markdown draws a line of dashes and colons below its header.
            filled = Tokens.consistsOf(cell, " -:") ? filled : cells.size();
        }
        int columns = fields.header.names.size();
        if (cells.equals(fields.header.names)) {
            lines.noteOnce(line, "skipped a repeat of the header");
        } else if (filled > 0) {
            Entry entry = fields.entry(cells, line);
            boolean cut = cells.size() < columns && fields.header.startCells != null;
            String advice = cut ? "" : "; put a cell that holds the separator in quotes";
            entries.accept(
                    filled > columns || cut
                            ? fields.bad(
                                    lines.at(line),
                                    "the row has " + cells.size() + " cells but the header has " + columns + advice)
                            : entry);
        }
    }

    /** The one that leaves the most names that mean something, and then the most names. */
    private static char delimiter(String line, ReadOptions options) {
        Comparator<Header> likelihood =
                Comparator.comparingLong(Header::evidence).thenComparingInt(header -> header.names.size());
        return Stream.of(',', '\t', ';', '|')
                .filter(delimiter -> line.indexOf(delimiter) >= 0)
                .max(Comparator.comparing(delimiter -> rough(line, delimiter, options), likelihood))
                .orElse(',');
    }

    /** A look at a line without the CSV library, which is loaded only for tables. */
    private static Header rough(String line, char delimiter, ReadOptions options) {
        String unquoted = line.length() > LONGEST_HEADER ? "" : line.replace("\"", "");
        return new Header(List.of(unquoted.split("\\" + delimiter, -1)), options);
    }
}
