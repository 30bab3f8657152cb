package npuzzle.input.layout;

import java.util.List;
import npuzzle.input.Lines;
import org.jspecify.annotations.Nullable;

/** One way to write boards down. An instance serves one input. */
public interface Layout {
    /**
     * Takes one or more lines of the input and returns the plain lines that they stand for, which may be none. If the
     * next line is not in this layout, it takes nothing and returns null.
     */
    @Nullable
    List<Line> rewrite(Lines in);

    /** Whether it has more to return of the lines that it has taken. It is then asked before any other line is read. */
    default boolean hasMore() {
        return false;
    }
}
