package npuzzle.board;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A goal that several boards may meet. Each cell asks for any tile with some label, or for nothing.
 *
 * @param size the shape of the board
 * @param cells for each cell a label, or {@link #ANY}
 */
public record LooseGoal(Size size, List<String> cells) {
    /** A cell that may hold whatever is left over, the blank included. */
    public static final String ANY = "*";

    /** Throws {@link IllegalArgumentException} unless there is one word for each cell. */
    public LooseGoal {
        cells = Labels.checked(size, cells);
    }

    /**
     * Reads what {@link #toString} writes: rows of labels and stars, with a slash between two rows.
     *
     * @throws IllegalArgumentException if the text is no such goal
     */
    public static LooseGoal parse(String text) {
        return new LooseGoal(Labels.size(text), Labels.cells(text));
    }

    /** All of a board. */
    public static LooseGoal of(LabelledBoard board) {
        return new LooseGoal(board.size(), board.cells());
    }

    /** Only the first row of a board. */
    public static LooseGoal firstRow(LabelledBoard board) {
        return part(board, cell -> board.size().row(cell) == 0);
    }

    /** Only its first row and its first column. */
    public static LooseGoal fringe(LabelledBoard board) {
        return part(board, cell -> board.size().row(cell) == 0 || board.size().column(cell) == 0);
    }

    private static LooseGoal part(LabelledBoard board, IntPredicate kept) {
        List<String> cells = board.cells();
        return new LooseGoal(
                board.size(),
                IntStream.range(0, cells.size())
                        .mapToObj(cell -> kept.test(cell) ? cells.get(cell) : ANY)
                        .toList());
    }

    /** Whether a cell may hold a label. */
    public boolean allows(int cell, String label) {
        return cells.get(cell).equals(ANY) || cells.get(cell).equals(label);
    }

    @Override
    public String toString() {
        return Labels.text(size, cells);
    }
}
