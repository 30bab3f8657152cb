package npuzzle.heuristic.guide;

import java.util.Arrays;
import java.util.function.ToIntFunction;
import npuzzle.board.Board;
import npuzzle.heuristic.Heuristic;

/** A heuristic for one goal and one thread. It reads the tile in each cell from an array that it must not keep. */
public interface Guide extends ToIntFunction<Board> {
    int estimate(int[] tiles);

    /**
     * The estimate after one move.
     *
     * @param tiles the board after the move
     * @param before the estimate before it
     * @param from the cell that the tile left
     * @param to the cell that holds it now
     */
    default int afterSlide(int[] tiles, int before, int from, int to) {
        return estimate(tiles);
    }

    @Override
    default int applyAsInt(Board board) {
        return estimate(board.tiles());
    }

    /** Any heuristic as a guide. The goal itself gets 0 whatever a plug-in says, for the searches rely on that. */
    static Guide of(Heuristic heuristic, Board goal) {
        ToIntFunction<Board> estimate = heuristic.towards(goal);
        if (estimate instanceof Guide guide) {
            return guide;
        }
        int[] goalTiles = goal.tiles();
        return tiles -> Arrays.equals(tiles, goalTiles) ? 0 : estimate.applyAsInt(Board.of(goal.size(), tiles));
    }
}
