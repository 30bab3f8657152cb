package npuzzle.heuristic.evaluator;

import java.util.function.IntUnaryOperator;
import npuzzle.board.space.StateSpace;

/** The number of cells that lack the tile which the goal wants there. The blank's cell does not count. */
public final class Misplaced implements Evaluator {
    private final int[] goal;
    private final int[] weights;

    /**
     * Each cell counts as much as its tile's cheapest move costs.
     *
     * @param goal a tile for each cell, or {@link StateSpace#ANY}
     */
    public Misplaced(int[] goal, IntUnaryOperator leastCost) {
        this.goal = goal;
        weights = new int[goal.length];
        for (int cell = 0; cell < goal.length; cell++) {
            weights[cell] = goal[cell] > 0 ? leastCost.applyAsInt(goal[cell]) : 0;
        }
    }

    @Override
    public int estimate(int[] tiles) {
        int misplaced = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            misplaced += tiles[cell] == goal[cell] ? 0 : weights[cell];
        }
        return misplaced;
    }

    @Override
    public int afterSlide(int[] tiles, int before, int from, int to) {
        return before + (tiles[from] == goal[from] ? weights[from] : 0) - (tiles[from] == goal[to] ? weights[to] : 0);
    }
}
