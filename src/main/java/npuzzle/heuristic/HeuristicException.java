package npuzzle.heuristic;

import org.jspecify.annotations.Nullable;

/** A heuristic threw, or gave a negative estimate. The message names it. */
public final class HeuristicException extends RuntimeException {
    public HeuristicException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
