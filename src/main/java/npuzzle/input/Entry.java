package npuzzle.input;

import npuzzle.board.Board;
import org.jspecify.annotations.Nullable;

/** One board as the input gives it, or the reason that there is none. */
public sealed interface Entry {
    @Nullable
    String name();

    Position position();

    /** A board, with the goal that it carries if any. */
    record Found(
            @Nullable String name,
            Position position,
            Role role,
            Board board,
            @Nullable Board goal) implements Entry {}

    /** Text that should have been a board. */
    record Bad(@Nullable String name, Position position, String cause) implements Entry {
        public String message() {
            return position.before(cause);
        }
    }
}
