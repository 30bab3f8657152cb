package npuzzle.input;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What is said about one input besides its boards and errors. */
public final class Notes {
    private static final int MOST_LINES_NAMED = 20;

    private final @Nullable String file;
    private final Consumer<String> notes;
    private final Set<String> said = new HashSet<>();
    private long skipped;

    Notes(@Nullable String file, Consumer<String> notes) {
        this.file = file;
        this.notes = notes;
    }

    public Position at(int line) {
        return new Position(file, line);
    }

    /** Says something that holds of many lines only at the first. */
    public void once(int line, String message) {
        if (said.add(message)) {
            notes.accept(at(line).before(message));
        }
    }

    /** Notes text that cannot be a board. Only the first few are quoted. */
    public void skipped(int line, String text) {
        if (++skipped <= MOST_LINES_NAMED) {
            notes.accept(at(line).before("skipped " + InputException.quote(text.strip())));
        }
    }

    void finish() {
        if (skipped > MOST_LINES_NAMED) {
            notes.accept("skipped " + skipped + " lines in all" + (file == null ? "" : " in " + file));
        }
    }
}
