package npuzzle.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a command wants of a table or of JSON besides the puzzles.
 *
 * @param graded whether it wants answers
 * @param answers their column, if the user named it
 * @param keyed whether puzzles go by their ids, as they do in a key and in the answers to it
 * @param kept the columns that are copied into each record
 */
public record Columns(boolean graded, @Nullable String answers, boolean keyed, List<String> kept) {
    public static final Columns NONE = new Columns(false, null, false, List.of());
}
