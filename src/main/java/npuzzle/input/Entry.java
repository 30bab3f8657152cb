package npuzzle.input;

import npuzzle.input.tiles.Cells;
import org.jspecify.annotations.Nullable;

/** One board as the input gives it, or the reason that there is none. */
public sealed interface Entry {
    @Nullable
    String name();

    Position position();

    Extras extras();

    /** A board, with the goal and the moves that it carries if any. */
    record Found(
            @Nullable String name,
            Position position,
            Role role,
            Cells board,
            @Nullable Cells goal,
            Extras extras) implements Entry {}

    /** A row or an object that has an answer but no board. It comes only when answers are graded. */
    record Answer(@Nullable String name, Position position, Extras extras) implements Entry {}

    /** Text that should have been a board. */
    record Bad(@Nullable String name, Position position, String cause, Extras extras) implements Entry {
        public Bad(@Nullable String name, Position position, String cause) {
            this(name, position, cause, Extras.NONE);
        }

        public String message() {
            return position.before(cause);
        }
    }
}
