package npuzzle.input;

import org.jspecify.annotations.Nullable;

/** A line of a file, or of other text when there is no file. Line 0 is no line at all. */
public record Position(@Nullable String file, int line) {
    public static final Position NONE = new Position(null, 0);

    /** {@code FILE:LINE}, for a file only. */
    public @Nullable String source() {
        return file == null || line == 0 ? file : file + ":" + line;
    }

    /** A message with this position before it. */
    public String before(String message) {
        return file != null ? source() + ": " + message : line > 0 ? "line " + line + ": " + message : message;
    }
}
