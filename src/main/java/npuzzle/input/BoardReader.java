package npuzzle.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import npuzzle.board.Size;
import npuzzle.input.fields.HeaderFinder;
import npuzzle.input.fields.JsonReader;
import npuzzle.input.fields.TableReader;
import npuzzle.input.text.StrictReader;
import npuzzle.input.text.TextReader;
import npuzzle.input.text.Words;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** Decides at the top of an input whether it is JSON, a table or free text, and hands it to that reader. */
public final class BoardReader {
    /** A file may say that it lists each tile's cell. Its numbers would then read as another board. */
    private static final String TILE_POSITIONS = "(?!.*(distance|manhattan|misplaced|heuristic|\\bsum\\b)).*("
            + "(position|location|place|index|indices)s? (of|for|by|per) (each |every )?tile\\b"
            + "|(each|every) tile.s (\\w+ )?(position|location|place|index|cell)|where (each|every) tile"
            + "|tile ?(to|-+>) ?(position|location|cell)).*";

    private static final int LONGEST_TITLE = 500;

    private BoardReader() {}

    /**
     * Reads to the end, and gives each entry as soon as it is certain.
     *
     * @param file the name for positions, or null for text that is from no file
     */
    public static void read(@Nullable String file, Lines.Source source, ReadOptions options, Consumer<Entry> entries) {
        Notes notes = new Notes(file, options.notes());
        Lines lines = new Lines(source, notes);
        switch (options.format()) {
            case AUTO -> readAny(lines, options, notes, entries);
            case LINE, GRID -> new StrictReader(lines, options, notes, entries).read();
            case CSV -> new TableReader(lines, options, notes, entries).readFirstLineAsHeader();
            case JSON, JSONL -> new JsonReader(lines, options, notes, entries).read();
        }
        notes.finish();
        if (lines.fault() != null) {
            entries.accept(lines.fault());
        }
    }

    /**
     * The entries of a short text, such as a cell of a table. It holds no table or JSON of its own, and gets no notes.
     *
     * @param shape the shape of a board on one line, if it has as many cells
     */
    public static List<Entry> entries(String text, ReadOptions options, @Nullable Size shape) {
        Notes none = new Notes(null, note -> {});
        List<Entry> entries = new ArrayList<>();
        new TextReader(new Lines(Lines.of(text), none), options, shape, none, entries::add).read();
        return entries;
    }

    /** The one board in such a text. Throws {@link InputException} if there is not exactly one. */
    public static Entry.Found single(String text, ReadOptions options, @Nullable Size shape) {
        List<Entry> entries = entries(text, options, shape);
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

    private static void readAny(Lines lines, ReadOptions options, Notes notes, Consumer<Entry> entries) {
        int top = 0;
        for (String line = lines.peek(0); line != null && top < Lines.MAX_LOOKAHEAD; line = lines.peek(++top)) {
            if (saysTilePositions(line)) {
                entries.accept(Entry.Bad.at(
                        notes.at(top + 1),
                        "the file says that it lists each tile's position, but a board lists each cell's tile; invert"
                                + " the lists, or remove this line if they are boards after all"));
                return;
            } else if (line.isBlank() || Words.isComment(line)) {
                continue;
            } else if (opensObject(lines, top)) {
                skip(top, lines, notes);
                new JsonReader(lines, options, notes, entries).read();
                return;
            }
            char delimiter = mayBeHeader(line) ? HeaderFinder.delimiterOfHeader(lines, top, options) : 0;
            if (delimiter != 0) {
                skip(top, lines, notes);
                new TableReader(lines, options, notes, entries).read(delimiter);
                return;
            } else if (Words.holdsTiles(line, options.rules().labels())) {
                break;
            }
        }
        new TextReader(lines, options, null, notes, entries).read();
    }

    /** Spares bare boards the loading of the table's classes. */
    private static boolean mayBeHeader(String line) {
        return Tokens.hasLetter(line)
                || line.startsWith(",0,1")
                || line.startsWith("\t0\t1")
                || line.startsWith(";0;1");
    }

    private static boolean saysTilePositions(String line) {
        String lower = line.length() < LONGEST_TITLE ? line.toLowerCase(Locale.ROOT) : "";
        return lower.contains("tile") && lower.matches(TILE_POSITIONS);
    }

    /** Whether the text from a line on opens an object with a quoted key, perhaps inside arrays. */
    private static boolean opensObject(Lines lines, int from) {
        boolean inObject = false;
        int index = from;
        for (String line = lines.peek(index);
                line != null && index < from + Lines.MAX_LOOKAHEAD;
                line = lines.peek(++index)) {
            for (int at = 0; at < line.length(); at++) {
                char c = line.charAt(at);
                if (c == '[' || c == '{') {
                    inObject = c == '{';
                } else if (c > ' ') {
                    return inObject && c == '"' && line.indexOf(':', at) > 0;
                }
            }
        }
        return false;
    }

    private static void skip(int count, Lines lines, Notes notes) {
        for (int i = 0; i < count; i++) {
            String line = lines.take();
            if (!Words.isComment(line) && (Tokens.hasLetter(line) || Tokens.hasDigit(line))) {
                notes.skipped(lines.number(), line);
            }
        }
    }
}
