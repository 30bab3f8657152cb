package npuzzle.input;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/**
 * How to read.
 *
 * @param size the size that every board must have, if there is one
 * @param notes takes what is said of lines that are skipped, and of the columns that are read
 */
public record ReadOptions(
        @Nullable Size size,
        InputFormat format,
        Charset encoding,
        Pace pace,
        Rules rules,
        Columns columns,
        Consumer<String> notes) {
    /** How the text comes. */
    public enum Pace {
        /** All of it may be read before the first answer. */
        WHOLE,
        /** A program may wait for each answer before it writes the next board. */
        STREAM,
        /** A person is typing one board, so even a short row is a part of it. */
        TYPED
    }

    /** For numbered tiles in any form, in UTF-8. */
    public static ReadOptions of(@Nullable Size size, Consumer<String> notes) {
        return new ReadOptions(
                size, InputFormat.AUTO, StandardCharsets.UTF_8, Pace.WHOLE, Rules.NONE, Columns.NONE, notes);
    }

    /** For boards that are given apart from the input, and so have a form of their own. */
    public ReadOptions apart(Pace itsPace, @Nullable Size itsSize) {
        return new ReadOptions(itsSize, InputFormat.AUTO, encoding, itsPace, rules, Columns.NONE, notes);
    }

    public ReadOptions with(Rules other) {
        return new ReadOptions(size, format, encoding, pace, other, columns, notes);
    }

    ReadOptions withoutNotes() {
        return new ReadOptions(size, format, encoding, pace, rules, columns, note -> {});
    }

    public boolean streaming() {
        return pace != Pace.WHOLE;
    }
}
