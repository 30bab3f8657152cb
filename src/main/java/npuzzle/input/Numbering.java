package npuzzle.input;

import java.util.function.BiConsumer;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/**
 * A number on a line of its own, and what it turns out to be: the side of the next board, that board's position in the
 * file, or how many boards follow.
 */
final class Numbering {
    private final BiConsumer<Integer, String> errors;
    private int boards;
    private int number = -1;
    private int line;
    private int count = -1;
    private int countLine;
    private int boardsBeforeCount;
    private String firstCounted = "";

    /** Errors are given as a line and a cause. */
    Numbering(BiConsumer<Integer, String> errors) {
        this.errors = errors;
    }

    /** The number that waits for its board, else -1. */
    int pending() {
        return number;
    }

    void read(int next, int nextLine) {
        if (number >= 0) {
            beginCount();
        }
        number = next;
        line = nextLine;
    }

    /** Takes the next board's size, which is null if the board is bad. */
    void sawBoard(@Nullable Size size) {
        boolean isSide = size == null || (size.width() == number && size.height() == number);
        if (number >= 0 && !isSide && number != boards + 1) {
            beginCount();
            firstCounted = "the board after it is " + size + ", and ";
        }
        number = -1;
        boards++;
    }

    void finish() {
        // Online judges end their input with a 0.
        if (number > 0 || (number == 0 && boards == 0)) {
            beginCount();
        }
        endCount();
    }

    private void beginCount() {
        endCount();
        count = number;
        countLine = line;
        boardsBeforeCount = boards;
        firstCounted = "";
    }

    private void endCount() {
        int counted = boards - boardsBeforeCount;
        if (count >= 0 && (counted != count || count == 0)) {
            errors.accept(
                    countLine,
                    count + " is neither a size nor a count: " + firstCounted + counted
                            + (counted == 1 ? " board follows" : " boards follow"));
        }
        count = -1;
    }
}
