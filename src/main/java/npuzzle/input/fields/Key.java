package npuzzle.input.fields;

import java.util.Locale;
import npuzzle.input.Role;
import npuzzle.input.tiles.Chars;

/** What the name of a column or a JSON key means. */
enum Key {
    ID,
    START,
    /** A name that is the board's only where no field is a {@link #START}. */
    LIKELY_START,
    /** The start where no other field is. */
    INIT,
    GOAL,
    MOVES,
    /** The answer where no field is called {@code moves}. */
    ANSWER,
    AUTHOR,
    METRIC,
    SIZE,
    WIDTH,
    HEIGHT,
    STATUS,
    MESSAGE,
    OTHER;

    private static final String AUTHORS = "((student|full)[ _]?)?name|student([ _]?id)?";

    /** A header with a word for the answer in it, unless it only counts or times the answer. */
    private static final String ANSWERS =
            "(?s)(?!.*(count|length|number|num\\b|num_|time))(.*[^a-z])?(moves|answer|solution)([^a-z].*)?";

    /** Only for grading does a name other than {@code moves} mean the answer. */
    static Key named(String name, boolean grading) {
        String plain = Chars.ascii(name).strip().toLowerCase(Locale.ROOT);
        return switch (plain) {
            case "id" -> ID;
            case "board", "start" -> START;
            case "puzzle", "grid", "state", "tiles" -> LIKELY_START;
            case "goal" -> GOAL;
            case "moves" -> MOVES;
            case "metric" -> METRIC;
            case "size", "shape" -> SIZE;
            case "width", "columns", "cols" -> WIDTH;
            case "height", "rows" -> HEIGHT;
            case "status" -> STATUS;
            case "message" -> MESSAGE;
            default -> Chars.hasLetter(plain) && plain.length() <= 200 ? byWords(plain, grading) : OTHER;
        };
    }

    private static Key byWords(String name, boolean grading) {
        Role role = Role.named(name);
        if (role != Role.UNSAID) {
            return role == Role.START ? START : GOAL;
        } else if (name.startsWith("init") && Role.named("initial" + name.substring("init".length())) == Role.START) {
            return INIT;
        }
        return name.matches(AUTHORS) ? AUTHOR : grading && name.matches(ANSWERS) ? ANSWER : OTHER;
    }

    boolean isStart() {
        return this == START || this == LIKELY_START || this == INIT;
    }

    /** Whether the puzzles inside an object take this field from it. */
    boolean isInherited() {
        return this == GOAL || this == METRIC || this == SIZE || this == WIDTH || this == HEIGHT;
    }

    /** Whether an object or array under this name may hold puzzles of its own. */
    boolean mayWrapPuzzles() {
        return this == OTHER || this == STATUS || this == MESSAGE || this == AUTHOR || this == METRIC;
    }
}
