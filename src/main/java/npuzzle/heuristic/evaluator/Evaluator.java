package npuzzle.heuristic.evaluator;

import java.util.Arrays;
import java.util.function.ToIntFunction;
import npuzzle.board.Board;
import npuzzle.heuristic.Heuristic;

/** A heuristic for one goal and one thread. It reads the tile in each cell from an array that it must not keep. */
public interface Evaluator extends ToIntFunction<Board> {
    int estimate(int[] tiles);

    /**
     * The estimate after one move.
     *
     * @param tiles the board before the move, which is left as it was
     * @param before its estimate
     * @param from the cell of the tile that slides
     * @param to the blank's cell
     */
    default int afterSlide(int[] tiles, int before, int from, int to) {
        tiles[to] = tiles[from];
        tiles[from] = 0;
        int after = estimate(tiles);
        tiles[from] = tiles[to];
        tiles[to] = 0;
        return after;
    }

    @Override
    default int applyAsInt(Board board) {
        return estimate(board.tiles());
    }

    /** Any heuristic as a guide. The goal itself gets 0 whatever a plug-in says, for the searches rely on that. */
    static Evaluator of(Heuristic heuristic, Board goal) {
        ToIntFunction<Board> estimate = heuristic.towards(goal);
        if (estimate instanceof Evaluator guide) {
            return guide;
        }
        int[] goalTiles = goal.tiles();
        return tiles -> Arrays.equals(tiles, goalTiles) ? 0 : estimate.applyAsInt(Board.of(goal.size(), tiles));
    }
}
