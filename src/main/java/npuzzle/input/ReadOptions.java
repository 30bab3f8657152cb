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
 * @param pairs whether starts and goals come in turn
 * @param notes takes what is said of lines that are skipped or do not decode
 * @param grading whether answers are wanted, under any of their names and even without a board
 */
public record ReadOptions(
        @Nullable Size size,
        InputFormat format,
        Charset encoding,
        Lookahead lookahead,
        boolean pairs,
        CellRules rules,
        Consumer<String> notes,
        boolean grading) {
    public ReadOptions(
            @Nullable Size size,
            InputFormat format,
            Charset encoding,
            Lookahead lookahead,
            boolean pairs,
            CellRules rules,
            Consumer<String> notes) {
        this(size, format, encoding, lookahead, pairs, rules, notes, false);
    }

    /** For input that goes to {@link Answers}. */
    public ReadOptions forGrading() {
        return new ReadOptions(size, format, encoding, lookahead, pairs, rules, notes, true);
    }

    /** For input that is all there, in any form, in UTF-8. */
    public static ReadOptions of(@Nullable Size size, Consumer<String> notes) {
        return new ReadOptions(
                size, InputFormat.AUTO, StandardCharsets.UTF_8, Lookahead.PATIENT, false, CellRules.NUMBERS, notes);
    }

    ReadOptions withoutNotes() {
        return new ReadOptions(size, format, encoding, lookahead, pairs, rules, note -> {});
    }

    /** For a board that is given apart from the input, and so has a form of its own. */
    public ReadOptions forOneBoard(@Nullable Size itsSize, Lookahead itsLookahead) {
        return new ReadOptions(itsSize, InputFormat.AUTO, encoding, itsLookahead, false, rules, notes);
    }
}
