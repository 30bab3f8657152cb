package npuzzle.input;

import npuzzle.board.Metric;
import org.jspecify.annotations.Nullable;

/**
 * What a table row or a JSON object says besides its puzzle.
 *
 * @param moves the text of its answer
 * @param author whose answer it is
 */
public record Extras(
        @Nullable String moves,
        @Nullable String author,
        @Nullable Metric metric) {
    public static final Extras NONE = new Extras(null, null, null);
}
