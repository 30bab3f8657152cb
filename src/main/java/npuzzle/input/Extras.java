package npuzzle.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a table's row or a JSON object says besides its boards. What it does not say is empty.
 *
 * @param name whose answer it is
 * @param answer the text to be graded, or null if there is no such field
 * @param puzzle the id of the puzzle that it answers, in a key
 * @param kept the value of each of {@link Columns#kept}
 */
public record Extras(String id, String name, @Nullable String answer, String puzzle, List<String> kept, Rules rules) {
    /** For a board from free text. */
    public static final Extras NONE = new Extras("", "", null, "", List.of(), Rules.NONE);
}
