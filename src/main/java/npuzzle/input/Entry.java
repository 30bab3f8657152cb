package npuzzle.input;

import npuzzle.input.tiles.Cells;
import org.jspecify.annotations.Nullable;

/** One board as the input gives it, or the reason that there is none. */
public sealed interface Entry {
    /** The words above or before it in free text. */
    @Nullable
    String title();

    Position position();

    Extras extras();

    /** A title that says no more than "board" or "start" makes no name. */
    default @Nullable String name() {
        String title = title();
        return title == null || Role.isGeneric(title) ? extras().id() : title;
    }

    /** The same entry at the place of the text that it was read from. */
    default Entry movedTo(Position place) {
        if (this instanceof Found found) {
            return new Found(title(), place, found.board, found.goal, extras());
        }
        return this instanceof Bad bad
                ? new Bad(title(), place, bad.cause, bad.boards, bad.unfinished, extras())
                : new Answer(place, extras());
    }

    /** A board, with the goal that it carries if any. */
    record Found(
            @Nullable String title,
            Position position,
            Cells board,
            @Nullable Cells goal,
            Extras extras) implements Entry {}

    /** A row or an object that has an answer but no board. It comes only when answers are graded. */
    record Answer(Position position, Extras extras) implements Entry {
        @Override
        public @Nullable String title() {
            return null;
        }
    }

    /**
     * Text that should have been a board.
     *
     * @param boards how many boards it stands for, or {@link #UNKNOWN}
     * @param unfinished whether more rows could make a board of it
     */
    record Bad(@Nullable String title, Position position, String cause, int boards, boolean unfinished, Extras extras)
            implements Entry {
        public static final int UNKNOWN = 0;

        public static Bad at(Position position, String cause) {
            return new Bad(null, position, cause, UNKNOWN, false, Extras.NONE);
        }

        public String message() {
            return position.before(cause);
        }
    }
}
