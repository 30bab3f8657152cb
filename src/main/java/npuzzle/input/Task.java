package npuzzle.input;

import java.util.Objects;
import npuzzle.board.Notation;
import npuzzle.board.Problem;
import org.jspecify.annotations.Nullable;

/** One puzzle of the input, or the reason that there is none. */
public sealed interface Task {
    /** The board's name, else its position in the input from 1. */
    String id();

    /** {@code FILE:LINE}, for a board from a file. */
    @Nullable
    String source();

    Extras extras();

    /** A start and its goal, under the rules that the options and its own record give. */
    record Valid(String id, @Nullable String source, Problem problem, Rules rules, Extras extras) implements Task {
        public Notation notation() {
            return Objects.requireNonNullElse(rules.notation(), Notation.BLANK);
        }
    }

    /** Input that makes no puzzle. */
    record Invalid(String id, @Nullable String source, String message, Extras extras) implements Task {}
}
