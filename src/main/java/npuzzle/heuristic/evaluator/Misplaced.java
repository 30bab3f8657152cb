package npuzzle.heuristic.evaluator;

import npuzzle.board.space.StateSpace;

/** The number of cells that lack the tile which the goal wants there. The blank's cell does not count. */
final class Misplaced implements Evaluator {
    private final int[] goal;

    /** The goal is a tile for each cell, or {@link StateSpace#ANY}. */
    Misplaced(int[] goal) {
        this.goal = goal;
    }

    @Override
    public int estimate(int[] tiles) {
        int misplaced = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            if (goal[cell] > 0 && tiles[cell] != goal[cell]) {
                misplaced++;
            }
        }
        return misplaced;
    }

    @Override
    public int afterSlide(int[] tiles, int before, int from, int to) {
        return before + (tiles[from] == goal[from] ? 1 : 0) - (tiles[from] == goal[to] ? 1 : 0);
    }
}
