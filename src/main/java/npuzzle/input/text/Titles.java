package npuzzle.input.text;

import java.util.List;
import npuzzle.input.Notes;
import npuzzle.input.Role;
import org.jspecify.annotations.Nullable;

/** Keeps the latest title until a board takes it. One that no board takes is skipped with a note. */
final class Titles {
    private final Notes notes;
    private @Nullable String title;
    private int line;

    Titles(Notes notes) {
        this.notes = notes;
    }

    /** A title on the same line as the last one has that one in it. */
    void add(String text, int itsLine) {
        if (itsLine != line) {
            skip();
        }
        title = text;
        line = itsLine;
    }

    /** Adds a board's number, as in {@code Puzzle 7} before the tiles. It does not replace a mark. */
    void addNumber(String number, int itsLine) {
        if (title == null || Role.marked(title) == Role.NONE) {
            add(title != null && line == itsLine ? title + " " + number : number, itsLine);
        }
    }

    /** Adds words that follow a board on its line. They name it, unless it has a mark or a name on that line. */
    void addCaption(String text, int itsLine) {
        if (title != null && (line == itsLine || Role.marked(title) != Role.NONE)) {
            notes.skipped(itsLine, text);
        } else {
            add(text, itsLine);
        }
    }

    /** The marks of a title such as "Start Goal", or none. */
    List<String> twoMarks() {
        return title == null ? List.of() : Role.twoMarks(title);
    }

    boolean isOn(int itsLine) {
        return title != null && line == itsLine;
    }

    @Nullable
    String take() {
        String taken = title;
        title = null;
        return taken;
    }

    void skip() {
        if (title != null) {
            notes.skipped(line, title);
        }
        title = null;
    }

    int line() {
        return line;
    }

    boolean marksStart() {
        return title != null && Role.marked(title) == Role.START;
    }
}
