package npuzzle.output;

import java.util.function.Consumer;
import npuzzle.board.Board;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.lab.Notation;
import npuzzle.solver.Result;
import org.jspecify.annotations.Nullable;

/**
 * One board along a path.
 *
 * @param move what led to it, or null at the start
 * @param tile the tile that moved, or 0 at the start
 */
public record PathStep(int number, Board board, @Nullable Move move, int tile) {
    /** Gives the steps whose numbers divide by a stride, and the last. */
    public static void forEach(Result.Solved solved, int stride, Consumer<PathStep> steps) {
        Moves path = solved.moves();
        Board board = solved.puzzle().start();
        int[] moved = path.tilesMoved(board);
        steps.accept(new PathStep(0, board, null, 0));
        for (int from = 0; from < path.length(); from += stride) {
            int to = Math.min(from + stride, path.length());
            board = path.slice(from, to).applyTo(board);
            steps.accept(new PathStep(to, board, path.get(to - 1), moved[to - 1]));
        }
    }

    String caption(Notation notation) {
        return move == null ? "start" : Words.move(move, tile, notation);
    }
}
