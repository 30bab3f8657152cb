package npuzzle.input.text;

import java.util.List;
import java.util.function.Consumer;
import npuzzle.board.Size;
import npuzzle.input.Diagnostics;
import npuzzle.input.Entry;
import npuzzle.input.InputException;
import npuzzle.input.ReadOptions;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Shapes;
import org.jspecify.annotations.Nullable;

/** Counts the boards, and so settles what the numbers above each one were: its side, its place, or a count. */
final class Tally {
    /** A line that says how many boards or pairs follow, and what was seen below it. */
    private record Count(
            int expected,
            int line,
            int boardsBefore,
            @Nullable Size first) {}

    private final Diagnostics diagnostics;
    private final Consumer<Entry> errors;
    private final int boardsAPuzzle;
    private int boards;
    private boolean numbered;
    private @Nullable Count count;

    Tally(Diagnostics diagnostics, Consumer<Entry> errors) {
        this.diagnostics = diagnostics;
        this.errors = errors;
        boardsAPuzzle = diagnostics.options().pairs() ? 2 : 1;
    }

    int boards() {
        return boards;
    }

    /** Whether the last board stood below its own number, and this is the next. */
    boolean goesOnNumbering(int number) {
        return numbered && number == boards + 1;
    }

    /** Whether a number may be that of the board after the one that is being read. */
    boolean mayBePlace(int number) {
        return isPlace(number) || isPlace(number - 1);
    }

    /** Counts a board, whose size is null if it is bad. */
    void add(List<Row> numbers, @Nullable Size size) {
        if (!numbers.isEmpty()) {
            settle(numbers, size);
        }
        boards++;
        numbered = !numbers.isEmpty() && number(numbers.get(numbers.size() - 1)) == boards && (numbered || boards == 1);
    }

    /** Whether nothing but titles has come yet, so that a number may count the boards. */
    boolean isAtTop() {
        return boards == 0 && count == null;
    }

    /** Whether the next board is the goal of the last. */
    boolean goalIsDue() {
        ReadOptions.Purpose purpose = diagnostics.options().purpose();
        return purpose == ReadOptions.Purpose.GOAL || (purpose != ReadOptions.Purpose.STARTS && boards % 2 == 1);
    }

    private void settle(List<Row> numbers, @Nullable Size size) {
        int first = number(numbers.get(0));
        int last = number(numbers.get(numbers.size() - 1));
        boolean lastIsKnown =
                last >= 0 && (size == null || (size.width() == last && size.height() == last) || isPlace(last));
        Size sides = numbers.size() == 2 ? Shapes.size(first, last) : null;
        int unknown = numbers.size() - (lastIsKnown ? 1 : 0);
        if (unknown == 1 && first >= 0) {
            // A side and a side are read as a count only where more than one board follows.
            if (!isPlace(first) && !(sides != null && size != null && Heading.matches(sides, size))) {
                expect(first, numbers.get(0).line(), size);
            }
        } else if (unknown > 0 && !(sides != null && size != null && Heading.matches(sides, size))) {
            extraLines(numbers, size == null ? "a board, after " : "a " + size + " grid, after ", "to it");
        }
    }

    /** Takes numbers that stand above no grid, of which there may be one count. */
    void addWithoutGrid(List<Row> numbers) {
        if (numbers.size() == 1 && number(numbers.get(0)) >= 0) {
            expect(number(numbers.get(0)), numbers.get(0).line(), null);
        } else if (!numbers.isEmpty()) {
            extraLines(numbers, "", "to any board");
        }
    }

    /** Begins a count, which ends the one before. */
    void expect(int expected, int line, @Nullable Size first) {
        finish();
        count = new Count(expected, line, boards, first);
    }

    void finish() {
        if (count == null) {
            return;
        }
        int counted = boards - count.boardsBefore();
        int expected = count.expected();
        // Online judges end their input with a 0.
        boolean right =
                expected == 0 ? boards > 0 && counted == 0 : counted == expected || counted == expected * boardsAPuzzle;
        if (!right) {
            error(
                    count.line(),
                    expected + " is neither a size nor a count: "
                            + (count.first() == null ? "" : "the board after it is " + count.first() + ", and ")
                            + counted
                            + (counted == 1 ? " board follows" : " boards follow")
                            + (expected > 0 && counted == 2 * expected
                                    ? "; --pairs reads them as starts and goals"
                                    : ""));
        }
        count = null;
    }

    private boolean isPlace(int number) {
        return number == boards + 1 || number == boards / boardsAPuzzle + 1;
    }

    private void extraLines(List<Row> lines, String before, String owner) {
        error(
                lines.get(0).line(),
                before + (lines.size() == 1 ? "a line that does" : lines.size() + " lines that do") + " not belong "
                        + owner + ": " + InputException.quote(Row.joined(lines).toString()));
    }

    private void error(int line, String cause) {
        errors.accept(diagnostics.error(line, cause));
    }

    private static int number(Row row) {
        return Chars.number(row.first());
    }
}
