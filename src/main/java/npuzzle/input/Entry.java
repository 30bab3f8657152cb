package npuzzle.input;

import npuzzle.input.tiles.Cells;
import org.jspecify.annotations.Nullable;

/** One board as the input gives it, or the reason that there is none. */
public sealed interface Entry {
    /** The words above or before it in free text, or nothing. */
    String title();

    Position position();

    Extras extras();

    /** The same entry, at the place and with the fields of the row that it was read from. */
    default Entry movedTo(Position place, Extras fields) {
        return this instanceof Bad bad
                ? new Bad(title(), place, bad.cause, bad.boards, false, fields)
                : new Found(title(), place, ((Found) this).board, ((Found) this).goal, fields);
    }

    /** A board, with the goal that it carries if any. */
    record Found(
            String title,
            Position position,
            Cells board,
            @Nullable Cells goal,
            Extras extras) implements Entry {}

    /** A row or an object that has an answer but no board. It comes only when answers are graded. */
    record Answer(String title, Position position, Extras extras) implements Entry {}

    /**
     * Text that should have been a board.
     *
     * @param boards how many boards it stands for, or {@link #UNKNOWN}
     * @param unfinished whether more rows could make a board of it
     */
    record Bad(String title, Position position, String cause, int boards, boolean unfinished, Extras extras)
            implements Entry {
        public static final int UNKNOWN = 0;

        public static Bad of(Position position, String cause, int boards) {
            return new Bad("", position, cause, boards, false, Extras.NONE);
        }

        public String message() {
            return position.before(cause);
        }
    }
}
