package npuzzle.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** Reads one file. Each kind of input shows itself on its first line, and the reader of that kind takes it from there. */
public final class BoardReader {
    /** What a decoder leaves of bytes that it cannot read. */
    static final char UNDECODED = '\uFFFD';

    private final Lines.Source source;
    private final Lines lines = new Lines(this::readLine);
    private final Outcomes out;
    private final Grouper grouper;
    private final PlainReader plain;
    private int linesRead;
    private boolean undecoded;

    private BoardReader(Lines.Source source, Outcomes out) {
        this.source = source;
        this.out = out;
        grouper = new Grouper(out);
        plain = new PlainReader(lines, grouper, out);
    }

    /**
     * Reads to the end, and holds no more than one board's lines at a time.
     *
     * @param file the name for positions, or null for text that is from no file
     */
    public static void read(@Nullable String file, Lines.Source source, ReadOptions options, Consumer<Entry> entries) {
        new BoardReader(source, new Outcomes(file, options, entries)).readAll();
    }

    /** The one board in a cell or a value. Throws {@link InputException} if there is not exactly one. */
    static Entry.Found single(String text, @Nullable Size declared, @Nullable Size shape) {
        List<Entry> entries = new ArrayList<>();
        BoardReader reader =
                new BoardReader(Lines.of(text), new Outcomes(null, ReadOptions.of(declared, note -> {}), entries::add));
        reader.grouper.headings.shape(shape);
        for (String line = reader.lines.next(); line != null; line = reader.lines.next()) {
            reader.plain.read(line);
        }
        reader.grouper.finish();
        for (Entry entry : entries) {
            if (entry instanceof Entry.Bad bad) {
                throw new InputException(bad.cause());
            }
        }
        if (entries.size() != 1) {
            throw new InputException(
                    InputException.quote(text) + (entries.isEmpty() ? " is not a board" : " is more than one board"));
        }
        return (Entry.Found) entries.get(0);
    }

    private void readAll() {
        InputFormat format = out.options.format();
        TableReader table = null;
        for (String line = lines.next(); line != null; line = lines.next()) {
            boolean comment = line.stripLeading().startsWith("#");
            if (table != null && (format == InputFormat.CSV || !JsonReader.begins(line, lines))) {
                table.readRow(line);
            } else if (format == InputFormat.AUTO && !JsonReader.begins(line, lines)) {
                if (Titles.announcesPositions(line)) {
                    grouper.endBoard();
 out.error(lines.number(), "the file says that it lists each tile's position, but a board lists each cell's tile;"
                                    + " nothing below is read: invert the lists, or remove this line if they are boards after all");
                    return;
                }
                table = comment ? null : readText(line);
            } else if (comment || line.isBlank()) {
                continue;
            } else if (format == InputFormat.LINE) {
                plain.readPuzzle(Lines.bare(line));
            } else if (format == InputFormat.GRID) {
                plain.readGrid(Lines.bare(line));
            } else if (format == InputFormat.CSV) {
                table = TableReader.under(line, lines, out);
                if (table == null) {
                    out.error(lines.number(), "a table begins with a header that has 'board', 'start' or a column a cell");
                }
            } else if (line.stripLeading().startsWith("[") && !JsonReader.begins(line, lines)) {
                plain.read(line); // arrays without objects are bracketed boards
            } else {
                grouper.interrupt();
                new JsonReader(lines, out).read(line);
            }
        }
        grouper.finish();
        out.finish();
        String fault = lines.fault();
        if (fault != null) {
            out.error(lines.number() + 1, fault);
        }
    }

    /** Returns the table that the line is the header of, if any. */
    private @Nullable TableReader readText(String line) {
        TableReader table = null;
        if (Lines.hasLetter(line)) {
            table = TableReader.under(line, lines, out);
            if (SideBySide.read(Lines.bare(line), table != null, lines, grouper)) {
                return null;
            }
        }
        if (table == null) {
            plain.read(line);
        } else {
            grouper.interrupt();
        }
        return table;
    }

    private @Nullable String readLine() throws IOException {
        String line = source.readLine();
        linesRead++;
        if (line != null && !undecoded && (line.indexOf(UNDECODED) >= 0 || line.indexOf('\0') >= 0)) {
            undecoded = !line.stripLeading().startsWith("#");
            if (undecoded) {
                out.note(
                        linesRead,
                        "this line, and maybe others, does not decode as " + out.options.encoding()
                                + ", so titles and names are lost; name the character set with --encoding");
            }
        }
        return line;
    }
}
