package npuzzle.output;

import java.util.Locale;

/** The forms that a command's output can take. */
public enum Format {
    TEXT,
    JSON,
    CSV,
    MOVES,
    SVG;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
