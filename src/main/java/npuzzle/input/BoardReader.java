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

    /** A lone # begins a comment, but among short tiles it was probably meant as a wall. */
    private static final String WALL_AMONG_TILES =
            "(?=.*[\\w])([\\s,;|/]*(\\d{1,4}|[^\\s,;|/])(?![^\\s,;|/]))+[\\s,;|/]*";

    private static final int MAX_WALL_LINE = 400;

    private final Lines.Source source;
    private final Lines lines = new Lines(this::readLine);
    private final Outcomes out;
    private final Grouper grouper;
    private final PlainReader plain;
    private @Nullable TableReader table;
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
     * @return whether lines of words were skipped
     */
    public static boolean read(
            @Nullable String file, Lines.Source source, ReadOptions options, Consumer<Entry> entries) {
        Outcomes out = new Outcomes(file, options, entries);
        new BoardReader(source, out).readAll();
        return out.skippedAny();
    }

    /** The one board in a cell or a value. Throws {@link InputException} if there is not exactly one. */
    static Entry.Found single(String text, ReadOptions options, @Nullable Size shape) {
        List<Entry> entries = new ArrayList<>();
        BoardReader reader = new BoardReader(Lines.of(text), new Outcomes(null, options.withoutNotes(), entries::add));
        reader.grouper.headings.shape(shape);
        for (String line = reader.lines.next(); line != null; line = reader.lines.next()) {
            reader.plain.read(line);
        }
        reader.plain.finish();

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
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (format != InputFormat.AUTO) {
                readAs(format, line);
            } else if (JsonReader.begins(line, lines)) {
                plain.interrupt();
                new JsonReader(lines, out).read(line);
            } else if (table != null) {
                table.readRow(line);
            } else if (Titles.announcesPositions(line)) {
                plain.interrupt();
                out.error(
                        lines.number(),
                        "the file says that it lists each tile's position, but a board lists each cell's tile;"
                                + " nothing below is read: invert the lists, or remove this line if they are boards after all");
                return;
            } else if (!plain.isComment(line)) {
                readText(line);
            }
        }
        plain.finish();
        out.finish();
        String fault = lines.fault();
        if (fault != null) {
            out.error(lines.number() + 1, fault);
        }
    }

    private void readAs(InputFormat format, String line) {
        if (table != null) {
            table.readRow(line);
        } else if (out.options.rules().labels() && (format == InputFormat.LINE || format == InputFormat.GRID)) {
            plain.readLabels(line, format == InputFormat.LINE);
        } else if (!Lines.isComment(line) && !line.isBlank()) {
            switch (format) {
                case LINE -> plain.readPuzzle(Lines.bare(line));
                case GRID -> plain.readGrid(Lines.bare(line));
                case CSV -> {
                    table = TableReader.under(line, lines, out);
                    if (table == null) {
                        out.error(
                                lines.number(),
                                "a table begins with a header that has 'board', 'start' or a column a cell");
                    }
                }
                default -> {
                    if (line.stripLeading().startsWith("[") && !JsonReader.begins(line, lines)) {
                        plain.read(line); // arrays without objects are bracketed boards
                    } else {
                        new JsonReader(lines, out).read(line);
                    }
                }
            }
        }
    }

    private void readText(String line) {
        boolean words = Lines.hasLetter(line);
        table = words ? TableReader.under(line, lines, out) : null;
        if (words
                && !out.options.rules().labels()
                && SideBySide.read(Lines.bare(line), table != null, lines, grouper)) {
            table = null;
        } else if (table == null) {
            plain.read(line);
        } else {
            plain.interrupt();
        }
    }

    private @Nullable String readLine() throws IOException {
        String line = source.readLine();
        linesRead++;
        if (line != null && line.indexOf('#') >= 0 && line.length() < MAX_WALL_LINE && line.matches(WALL_AMONG_TILES)) {
            out.sawWall(linesRead);
        }
        if (line != null && !undecoded && (line.indexOf(UNDECODED) >= 0 || line.indexOf('\0') >= 0)) {
            undecoded = !Lines.isComment(line);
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
