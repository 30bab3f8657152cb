package npuzzle.input;

import java.io.BufferedReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import npuzzle.board.Size;
import npuzzle.input.fields.JsonReader;
import npuzzle.input.fields.TableReader;
import npuzzle.input.text.StrictReader;
import npuzzle.input.text.TextReader;
import npuzzle.input.text.Words;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** Decides at the top of an input whether it is JSON, a table or free text, and hands it to that reader. */
public final class BoardReader {
    /** A file may say that it lists each tile's cell. Its numbers would then read as another board. */
    private static final Pattern TILE_POSITIONS =
            Pattern.compile("(?i)(?!.*(distance|manhattan|misplaced|heuristic|\\bsum\\b)).{0,200}("
                    + "(position|location|place|index|indices)s? (of|for|by|per) (each |every )?tile\\b"
                    + "|(each|every) tile.s (\\w+ )?(position|location|place|index|cell)|where (each|every) tile"
                    + "|tile ?(to|-+>) ?(position|location|cell))");

    /** An object with a quoted key, perhaps inside arrays. */
    private static final Pattern OPENS_JSON = Pattern.compile("[\\s\\[]*+\\{\\s*\"[^\"]*\"\\s*:");

    private BoardReader() {}

    /** Reads to the end, and gives each entry as soon as it is certain. The file's name is null for other text. */
    static void read(@Nullable String file, BufferedReader text, ReadOptions options, Consumer<Entry> entries) {
        Lines lines = new Lines(file, text, options.notes());
        switch (options.format()) {
            case AUTO -> readAny(lines, options, entries);
            case LINE, GRID -> new StrictReader(lines, options, entries).read();
            case CSV -> new TableReader(lines, options, entries).read();
            case JSON, JSONL -> new JsonReader(lines, options, entries).read();
        }
        lines.finish(entries);
    }

    /**
     * The entries of a short text, such as a cell of a table. It holds no table or JSON of its own, and gets no notes.
     *
     * @param shape the shape of a board on one line, if it has as many cells
     */
    public static List<Entry> entries(String text, ReadOptions options, @Nullable Size shape) {
        List<Entry> entries = new ArrayList<>();
        Lines lines = new Lines(null, Lines.of(text), note -> {});
        new TextReader(lines, options.apart(ReadOptions.Pace.WHOLE, options.size()), shape, entries::add).read();
        return entries;
    }

    /** The one board in such a text, or else an error. */
    public static Entry single(String text, ReadOptions options, @Nullable Size shape) {
        List<Entry> entries = entries(text, options, shape);
        if (entries.size() == 1) {
            return entries.get(0);
        }
        String cause = InputException.quote(text) + (entries.isEmpty() ? " is not a board" : " is more than one board");
        return Entry.Bad.of(Position.NONE, cause, 1);
    }

    /** The board or the name that is written beside a start. Throws {@link InputException} if it is neither. */
    public static Entry.Found goal(String text, Cells start, ReadOptions options) {
        Entry goal = Goals.isName(text)
                ? new Entry.Found("", Position.NONE, Goals.named(text, start, options.rules()), null, Extras.NONE)
                : single(text, options.apart(ReadOptions.Pace.WHOLE, null), start.size());
        if (goal instanceof Entry.Found found && found.goal() == null) {
            return found;
        }
        throw new InputException(
                "in the goal, " + (goal instanceof Entry.Bad bad ? bad.cause() : "there is more than one board"));
    }

    private static void readAny(Lines lines, ReadOptions options, Consumer<Entry> entries) {
        String brackets = "";
        for (int top = 0; top < Lines.MAX_LOOKAHEAD && lines.peek(top) != null; top++) {
            String line = lines.peekOrEmpty(top);
            if (Tokens.hasLetter(line) && TILE_POSITIONS.matcher(line).lookingAt()) {
                String cause = "the file says that it lists each tile's position, but a board lists each cell's tile;"
                        + " invert the lists, or remove this line if they are boards after all";
                entries.accept(Entry.Bad.of(lines.at(top + 1), cause, Entry.Bad.UNKNOWN));
                return;
            } else if (Tokens.consistsOf(line, " \t[{") || Words.isComment(line)) {
                brackets += Words.isComment(line) ? "\n" : line + "\n";
            } else if (OPENS_JSON.matcher(brackets + line).lookingAt()) {
                skip(top - (int) brackets.lines().count(), lines);
                new JsonReader(lines, options, entries).read();
                return;
            } else if (!Tokens.consistsOf(line, "0123456789 /") && TableReader.isHeader(lines, top, options)) {
                skip(top, lines);
                new TableReader(lines, options, entries).read();
                return;
            } else if (Words.holdsTiles(line) || (options.rules().labels() && line.matches(".*[/_].*"))) {
                break;
            } else {
                brackets = "";
            }
        }
        new TextReader(lines, options, null, entries).read();
    }

    private static void skip(int count, Lines lines) {
        for (int i = 0; i < count; i++) {
            String line = lines.take();
            if (!Words.isComment(line) && Tokens.hasLetter(line)) {
                lines.skipped(lines.number(), line);
            }
        }
    }
}
