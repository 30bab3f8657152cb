package npuzzle.input.tiles;

import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.LabelledBoard;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** A numbered board, a board of labels or a partial goal. */
public sealed interface Cells {
    Size size();

    /** The label in each cell, along the rows. */
    List<String> labels();

    /** Null unless the cells hold each number once. */
    @Nullable
    Board board();

    default boolean isSquare() {
        return size().width() == size().height();
    }

    /** Each number once. */
    record Numbered(Board board) implements Cells {
        @Override
        public Size size() {
            return board.size();
        }

        @Override
        public List<String> labels() {
            return LabelledBoard.of(board).cells();
        }
    }

    /** Any labels, with a star for a cell that a goal leaves open. */
    record Labelled(Size size, List<String> labels) implements Cells {
        @Override
        public @Nullable Board board() {
            return null;
        }
    }
}
