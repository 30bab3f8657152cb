package npuzzle.input.fields;

import java.text.Normalizer;
import java.util.Locale;
import npuzzle.input.Role;

/** What the name of a column or a JSON key says of a puzzle. */
enum Key {
    ID,
    START,
    /** A name that is the board's only where no field is a {@link #START}. */
    LIKELY_START,
    GOAL,
    SIZE,
    WIDTH,
    HEIGHT,
    STATUS,
    MESSAGE,
    OTHER;

    static Key named(String name) {
        String plain = plain(name);
        return switch (plain) {
            case "id" -> ID;
            case "board" -> START;
            case "puzzle", "grid", "state", "tiles" -> LIKELY_START;
            case "size", "shape" -> SIZE;
            case "width", "columns", "cols" -> WIDTH;
            case "height", "rows" -> HEIGHT;
            case "status" -> STATUS;
            case "message" -> MESSAGE;
            default ->
                switch (Role.marked(plain)) {
                    case START -> START;
                    case GOAL -> GOAL;
                    case NONE -> Role.marked(plain.replace("init", "initial")) == Role.START ? LIKELY_START : OTHER;
                };
        };
    }

    /** A name as it is compared. */
    static String plain(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
    }
}
