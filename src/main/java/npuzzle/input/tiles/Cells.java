package npuzzle.input.tiles;

import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.LabelledBoard;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/**
 * A numbered board, a board of labels or a partial goal.
 *
 * @param board null unless the cells hold each number once
 * @param words the cells of any other board, along the rows
 */
public record Cells(Size size, @Nullable Board board, List<String> words) {
    public static Cells of(Board board) {
        return new Cells(board.size(), board, List.of());
    }

    public List<String> labels() {
        return board == null ? words : LabelledBoard.of(board).cells();
    }
}
