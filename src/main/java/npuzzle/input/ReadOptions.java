package npuzzle.input;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/**
 * How to read.
 *
 * @param size the size that every board must have, if the user gave one
 * @param notes takes what is said of lines that are skipped or do not decode
 */
public record ReadOptions(
        @Nullable Size size,
        InputFormat format,
        Charset encoding,
        Purpose purpose,
        CellRules rules,
        Consumer<String> notes) {
    /** What the boards are wanted for. */
    public enum Purpose {
        /** One puzzle, so the whole input may be read first. */
        ONE,
        /** A goal that is given apart from its start. */
        GOAL,
        STARTS,
        /** Starts and goals in turn. */
        PAIRS,
        /** Answers to be graded, which may come without a board. */
        ANSWERS
    }

    /** For numbered tiles in any form, in UTF-8. */
    public static ReadOptions of(@Nullable Size size, Consumer<String> notes) {
        return new ReadOptions(size, InputFormat.AUTO, StandardCharsets.UTF_8, Purpose.ONE, CellRules.NUMBERS, notes);
    }

    /** For a board that is given apart from the input, and so has a form of its own. */
    public ReadOptions apart(Purpose itsPurpose, @Nullable Size itsSize) {
        return new ReadOptions(itsSize, InputFormat.AUTO, encoding, itsPurpose, rules, notes);
    }

    /** Whether a program may be waiting for each answer before it writes the next board. */
    public boolean streaming() {
        return purpose != Purpose.ONE && purpose != Purpose.GOAL;
    }

    public boolean pairs() {
        return purpose == Purpose.PAIRS;
    }

    public boolean grading() {
        return purpose == Purpose.ANSWERS;
    }
}
