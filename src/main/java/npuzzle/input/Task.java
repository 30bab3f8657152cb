package npuzzle.input;

import npuzzle.board.LoosePuzzle;
import npuzzle.board.Puzzle;
import org.jspecify.annotations.Nullable;

/** One puzzle of the input, or the reason that there is none. */
public sealed interface Task {
    /** The board's name, else its position in the input from 1. */
    String id();

    /** {@code FILE:LINE}, for a board from a file. */
    @Nullable
    String source();

    /** Whose answer it is, from a column {@code name} or {@code student} beside the id. */
    @Nullable
    String name();

    /**
     * A start and its goal.
     *
     * @param loose the real puzzle where it has labels or a partial goal, of which {@code puzzle} is then the numbered
     *     one
     * @param labelled whether its tiles bear the user's labels
     */
    record Valid(
            String id,
            @Nullable String source,
            Puzzle puzzle,
            @Nullable LoosePuzzle loose,
            boolean labelled,
            Extras extras)
            implements Task {
        @Override
        public @Nullable String name() {
            return extras.author();
        }

        Valid answeredBy(String itsId, Entry.Answer answer) {
            return new Valid(itsId, answer.position().source(), puzzle, loose, labelled, answer.extras());
        }
    }

    /** Input that makes no puzzle. */
    record Invalid(
            String id,
            @Nullable String source,
            String message,
            @Nullable String name) implements Task {}
}
