package npuzzle.input;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where the lines of one file end: in a board, in an error, or in a note that they were skipped. */
final class Outcomes {
    private static final int MOST_LINES_NAMED = 20;

    final ReadOptions options;
    private final @Nullable String file;
    private final Consumer<Entry> entries;
    private long skipped;

    Outcomes(@Nullable String file, ReadOptions options, Consumer<Entry> entries) {
        this.file = file;
        this.options = options;
        this.entries = entries;
    }

    Position at(int line) {
        return new Position(file, line);
    }

    void add(Entry entry) {
        entries.accept(entry);
    }

    void error(int line, String cause) {
        add(new Entry.Bad(null, at(line), cause));
    }

    void note(int line, String message) {
        options.notes().accept(at(line).before(message));
    }

    void skip(int line, String text) {
        if (++skipped <= MOST_LINES_NAMED) {
            note(line, "skipped " + InputException.quote(text.strip()));
        }
    }

    void finish() {
        if (skipped > MOST_LINES_NAMED) {
            options.notes()
                    .accept("skipped " + skipped + " lines of words in all" + (file == null ? "" : " in " + file));
        }
    }
}
