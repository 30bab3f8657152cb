package npuzzle.input.tiles;

import java.util.Collections;
import java.util.List;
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
                    ? ofLabels(new Size(wanted.width(), size.height()), rest).fitted(wanted)
                    : this;
        }
        if (board != null || width != wanted.width() || size.height() <= wanted.height()) {
            return this;
        }
        int from = Collections.frequency(written.subList(0, width), LooseGoal.ANY) == width ? width : 0;
        List<String> rest = written.subList(from, from + written.size() - width);
        boolean onlyStarsGo =
                Collections.frequency(written, LooseGoal.ANY) - Collections.frequency(rest, LooseGoal.ANY) == width;
        return onlyStarsGo ? ofLabels(new Size(width, size.height() - 1), rest).fitted(wanted) : this;
    }
}
