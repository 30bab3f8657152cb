package npuzzle.input;

import org.jspecify.annotations.Nullable;

/** One board as the input gives it, or the reason that there is none. */
public sealed interface Entry {
    @Nullable
    String name();

    Position position();

    /** A board, with the goal and the moves that it carries if any. */
    record Found(
            @Nullable String name,
            Position position,
            Role role,
            Cells board,
            @Nullable Cells goal,
            @Nullable String moves)
            implements Entry {}

    /** Text that should have been a board. */
    record Bad(@Nullable String name, Position position, String cause) implements Entry {
        public String message() {
            return position.before(cause);
        }
    }
}
