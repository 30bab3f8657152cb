package npuzzle.input;

import org.jspecify.annotations.Nullable;

/** What is said about one input besides its boards: notes, and errors with their position. */
public final class Diagnostics {
    private static final int MOST_LINES_NAMED = 20;

    private final @Nullable String file;
    private final ReadOptions options;
    private long skipped;

    Diagnostics(@Nullable String file, ReadOptions options) {
        this.file = file;
        this.options = options;
    }

    public ReadOptions options() {
        return options;
    }

    public Position at(int line) {
        return new Position(file, line);
    }

    public Entry error(int line, String cause) {
        return new Entry.Bad(null, at(line), cause);
    }

    public void note(int line, String message) {
        options.notes().accept(at(line).before(message));
    }

    /** Notes words that name no board. Only the first few are quoted. */
    public void skip(int line, String text) {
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
