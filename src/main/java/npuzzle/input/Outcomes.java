package npuzzle.input;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where the lines of one file end: in a board, in an error, or in a note that they were skipped. */
final class Outcomes {
    private static final int MOST_LINES_NAMED = 20;
    private static final int LINES_NEAR_A_WALL = 5;
    private static final String HASH_IS_NO_WALL = "'#' begins a comment, and walls are not supported";

    final ReadOptions options;
    private final @Nullable String file;
    private final Consumer<Entry> entries;
    private long skipped;
    private int wallLine = -LINES_NEAR_A_WALL - 1;

    Outcomes(@Nullable String file, ReadOptions options, Consumer<Entry> entries) {
        this.file = file;
        this.options = options;
        this.entries = entries;
    }

    Position at(int line) {
        return new Position(file, line);
    }

    void add(Entry entry) {
        if (entry instanceof Entry.Bad bad && Math.abs(bad.position().line() - wallLine) <= LINES_NEAR_A_WALL) {
            String cause = bad.cause().replace(Cells.POINTER, "") + "; " + HASH_IS_NO_WALL;
            entries.accept(new Entry.Bad(bad.name(), bad.position(), cause));
        } else {
            entries.accept(entry);
        }
    }

    /** A line looks as if it held a wall, which may explain an error near it. */
    void sawWall(int line) {
        wallLine = line;
        if (options.rules().labels()) {
            note(line, HASH_IS_NO_WALL); // what is left of a board of labels may well be another
        }
    }

    boolean skippedAny() {
        return skipped > 0;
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
