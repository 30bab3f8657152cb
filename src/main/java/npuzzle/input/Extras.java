package npuzzle.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a table's row or a JSON object says besides its boards.
 *
 * @param id what its record is called
 * @param name whose answer it is
 * @param answer the text to be graded, or null if there is no such field
 * @param puzzle the id of the puzzle that it answers, in a key
 * @param kept the value of each of {@link Columns#kept}, or none
 */
public record Extras(
        @Nullable String id,
        @Nullable String name,
        @Nullable String answer,
        @Nullable String puzzle,
        List<String> kept,
        Rules rules) {
    /** For a board from free text. */
    public static final Extras NONE = new Extras(null, null, null, null, List.of(), Rules.NONE);
}
