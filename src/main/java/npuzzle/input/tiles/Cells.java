package npuzzle.input.tiles;

import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import npuzzle.board.Board;
import npuzzle.board.LabelledBoard;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/**
 * A numbered board, a board of labels or a partial goal.
 *
 * @param written each cell along the rows, as the input spells it
 * @param board null unless the cells hold each number once
 */
public record Cells(
        Size size, List<String> written, @Nullable Board board) implements Reading {
    public static Cells of(Board board) {
        return new Cells(board.size(), List.of(), board);
    }

    public static Cells ofLabels(Size size, List<String> labels) {
        return new Cells(size, labels, null);
    }

    public boolean isSquare() {
        return size.width() == size.height();
    }

    /** Each cell's label. Those of a numbered board are its numbers, however they were written. */
    public List<String> labels() {
        return board == null ? written : LabelledBoard.of(board).cells();
    }

    /** A partial goal without the stars that only its start's size shows to be bullets or dividers. */
    public Cells fitted(Size wanted) {
        int width = size.width();
        if (board == null && width == wanted.width() + 1) {
            List<String> rest = IntStream.range(0, written.size())
                    .filter(cell -> cell % width > 0 || !written.get(cell).equals(LooseGoal.ANY))
                    .mapToObj(written::get)
                    .toList();
            return rest.size() == wanted.width() * size.height()
                    ? trimmed(new Size(wanted.width(), size.height()), rest).fitted(wanted)
                    : this;
        }
        if (board != null || width != wanted.width() || size.height() <= wanted.height()) {
            return this;
        }
        // Nothing is dropped if there is a choice between lines at the top and lines at the bottom.
        int extra = size.height() - wanted.height();
        int top = Math.min(extra, starLines(row -> row));
        int bottom = Math.min(extra, starLines(row -> size.height() - 1 - row));
        return top + bottom == extra || starLines(row -> row) == size.height()
                ? trimmed(wanted, written.subList(top * width, (top + wanted.height()) * width))
                : this;
    }

    /** One star that is left over may be the blank of a whole board. */
    private static Cells trimmed(Size size, List<String> cells) {
        Cells judged = NumberAlphabet.INSTANCE.accepted(List.of(new Row(cells, 0)), size);
        return judged != null ? judged : ofLabels(size, cells);
    }

    /** How many rows hold only stars, counted in some order up to the first that does not. */
    private int starLines(IntUnaryOperator order) {
        int width = size.width();
        return (int) IntStream.range(0, size.height())
                .map(order)
                .takeWhile(row ->
                        Collections.frequency(written.subList(row * width, (row + 1) * width), LooseGoal.ANY) == width)
                .count();
    }
}
