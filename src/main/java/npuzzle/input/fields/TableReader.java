package npuzzle.input.fields;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import npuzzle.input.Entry;
import npuzzle.input.InputException;
import npuzzle.input.Lines;
import npuzzle.input.Notes;
import npuzzle.input.ReadOptions;
import npuzzle.input.text.Words;
import npuzzle.input.tiles.Tokens;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/** A header, and the rows below it to the end of the input. */
public record TableReader(Lines lines, ReadOptions options, Notes notes, Consumer<Entry> entries) {
    /** For {@code --input-format csv}, under which nothing but comments may stand above the header. */
    public void readFirstLineAsHeader() {
        for (String line = lines.peek(0); line != null; line = lines.peek(0)) {
            if (!line.isBlank() && !Words.isComment(line)) {
                read(HeaderFinder.likeliestDelimiter(line, options));
                return;
            }
            lines.take();
        }
    }

    /** Reads from the header on. */
    public void read(char delimiter) {
        int line = lines.number() + 1;
        try {
            Iterator<CSVRecord> records = parse(lines.rest(), delimiter);
            Header header = new Header(records.next().toList(), options);
            if (!isUsable(header, line)) {
                return;
            }
            Fields fields = new Fields(header, options, notes);
            for (line = lines.number() + 1; records.hasNext(); line = lines.number() + 1) {
                readRow(records.next(), fields, line);
            }
        } catch (UncheckedIOException unclosedQuote) {
            entries.accept(
                    Entry.Bad.at(notes.at(line), "a quote opens here and never closes, so nothing below is read"));
        }
    }

    /** Throws {@link InputException} if a column that the call names is not there. */
    private boolean isUsable(Header header, int line) {
        String columns = "; the columns are " + InputException.quote(String.join(", ", header.names));
        if (options.columns().graded() && header.answers.isEmpty() && !header.hasBoard()) {
            throw new InputException(notes.at(line).before("name the column of the answers with --answers" + columns));
        } else if (header.kept.contains(-1)) {
            String missing = options.columns().kept().get(header.kept.indexOf(-1));
            throw new InputException(
                    notes.at(line).before("--keep finds no column " + InputException.quote(missing) + columns));
        } else if (!header.hasBoard() && header.answers.isEmpty()) {
            entries.accept(Entry.Bad.at(
                    notes.at(line),
                    "a table begins with a header that has 'board', 'start' or a column for each cell"));
            return false;
        } else if (header.startCells != null && header.startCells.stem().equals(CellColumns.BARE)) {
            notes.once(line, "read as a header that numbers the cells, and not as a board");
        }
        return true;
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
        if (filled == 0) {
            return;
        } else if (cells.equals(fields.header.names)) {
            notes.once(line, "skipped a repeat of the header");
            return;
        }
        Entry entry = fields.entry(cells, line);
        boolean cut = cells.size() < columns && fields.header.startCells != null;
        entries.accept(
                filled > columns || cut
                        ? fields.bad(
                                notes.at(line),
                                "the row has " + cells.size() + " cells but the header has " + columns
                                        + (cut ? "" : "; put a cell that holds the separator in quotes"))
                        : entry);
    }

    static Iterator<CSVRecord> parse(Reader text, char delimiter) {
        try {
            return CSVFormat.DEFAULT
                    .builder()
                    .setDelimiter(delimiter)
                    .setIgnoreEmptyLines(false)
                    .setIgnoreSurroundingSpaces(true)
                    .setTrailingData(true)
                    .get()
                    .parse(text)
                    .iterator();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
