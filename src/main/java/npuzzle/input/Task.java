package npuzzle.input;

import npuzzle.board.Puzzle;
import org.jspecify.annotations.Nullable;

/** One puzzle of the input, or the reason that there is none. */
public sealed interface Task {
    /** The board's name, else its position in the input from 1. */
    String id();

    /** {@code FILE:LINE}, for a board from a file. */
    @Nullable
    String source();

    /** A start and its goal. */
    record Valid(String id, @Nullable String source, Puzzle puzzle) implements Task {}

    /** Input that makes no puzzle. */
    record Invalid(String id, @Nullable String source, String message) implements Task {}
}
