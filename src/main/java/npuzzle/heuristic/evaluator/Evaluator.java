package npuzzle.heuristic.evaluator;

import java.util.function.ToIntFunction;
import npuzzle.board.Board;
import npuzzle.board.space.State;
import npuzzle.board.space.Step;

/** A heuristic for one goal and one thread. It reads the tile in each cell from an array that it must not keep. */
public interface Evaluator extends ToIntFunction<Board> {
    /** No estimate is greater, so that adding a path's cost to one cannot overflow. */
    int CEILING = 1 << 29;

    Evaluator ZERO = tiles -> 0;

    int estimate(int[] tiles);

    /**
     * The estimate after one tile slides. An incremental heuristic overrides this, and looks only at what changes.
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

    /** The estimate after a step from a state, which is left as it was. */
    default int afterStep(State state, int before, int step) {
        return Step.tiles(step) == 1
                ? afterSlide(state.tiles(), before, state.blank() + state.offset(step), state.blank())
                : estimate(state, step);
    }

    /** The same for a search that does not keep the estimate before the step. */
    default int estimate(State state, int step) {
        state.play(step);
        int after = estimate(state.tiles());
        state.play(Step.back(step));
        return after;
    }

    @Override
    default int applyAsInt(Board board) {
        return estimate(board.tiles());
    }
}
