package npuzzle.input;

import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/**
 * A number on a line of its own, and what it turns out to be: the side of the next board, that board's position in the
 * file, or how many boards or pairs follow. Two numbers are the next board's sides.
 */
final class Numbering {
    private final Outcomes out;
    private int boards;
    private int number = -1;
    private int line;
    private int count = -1;
    private int countLine;
    private int boardsBeforeCount;
    private String firstCounted = "";
    /** Whether the count may instead be one side of the first board, above a line with the other. */
    private boolean countIsSide;

    private @Nullable Size sides;
    private int sidesLine;

    Numbering(Outcomes out) {
        this.out = out;
    }

    void read(int next, int nextLine) {
        if (number >= 0) {
            beginCount();
        }
        number = next;
        line = nextLine;
    }

    /** Takes the rows and columns of the next board, in either order. */
    void readSides(Size next, int nextLine) {
        endSides();
        if (number >= 0 && number != position()) {
            beginCount();
        }
        number = -1;
        sides = next;
        sidesLine = nextLine;
    }

    /** How many rows of a width the next board has, if that was announced, else -1. */
    int height(int width) {
        if (sides != null) {
            return width == sides.width() ? sides.height() : width == sides.height() ? sides.width() : -1;
        }
        return width == number ? number : -1;
    }

    /** Throws {@link InputException} if other sides were announced. */
    void requireSides(Size size) {
        if (sides != null && height(size.width()) != size.height()) {
            throw new InputException(
                    "a " + size + " grid, below a line that says " + sides.width() + " by " + sides.height());
        }
    }

    /** Takes the next board's size, which is null if the board is bad. */
    void sawBoard(@Nullable Size size) {
        boolean isSide = size == null || (size.width() == number && size.height() == number);
        boolean stray = number >= 0 && !isSide && number != boards + 1 && number != position();
        if (size != null && count >= 0 && boards == boardsBeforeCount) {
            firstCounted = "the board after it is " + size + ", and ";
            countIsSide = count * number == size.cells() && (count == size.width() || count == size.height());
            if (stray && !countIsSide) {
                out.error(
                        countLine,
                        "a " + size + " grid, after 2 lines that do not belong to it: '" + count + " " + number + "'");
                count = -1;
            }
        } else if (stray) {
            beginCount();
            firstCounted = "the board after it is " + size + ", and ";
        }
        number = -1;
        sides = null;
        boards++;
    }

    void finish() {
        endSides();
        // Online judges end their input with a 0.
        if (number > 0 || (number == 0 && boards == 0)) {
            beginCount();
        }
        endCount();
    }

    private int position() {
        return boards / boardsAPuzzle() + 1;
    }

    private int boardsAPuzzle() {
        return out.options.pairs() ? 2 : 1;
    }

    private void endSides() {
        if (sides != null) {
            out.error(sidesLine, "no board follows the size " + sides.width() + " by " + sides.height());
        }
    }

    private void beginCount() {
        endCount();
        count = number;
        countLine = line;
        boardsBeforeCount = boards;
        countIsSide = false;
        firstCounted = "";
    }

    private void endCount() {
        int counted = boards - boardsBeforeCount;
        boolean right =
                count > 0 && (counted == count || counted == count * boardsAPuzzle() || (countIsSide && counted == 1));
        if (count >= 0 && !right) {
            out.error(
                    countLine,
                    count + " is neither a size nor a count: " + firstCounted + counted
                            + (counted == 1 ? " board follows" : " boards follow")
                            + (count > 0 && counted == 2 * count ? "; --pairs reads them as starts and goals" : ""));
        }
        count = -1;
    }
}
