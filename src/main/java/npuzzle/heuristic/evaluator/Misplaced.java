package npuzzle.heuristic.evaluator;

import npuzzle.board.Board;

/** The number of tiles outside their goal cells. */
public final class Misplaced implements Evaluator {
    private final int[] goal;

    public Misplaced(Board goal) {
        this.goal = goal.tiles();
    }

    @Override
    public int estimate(int[] tiles) {
        int misplaced = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] != 0 && tiles[cell] != goal[cell]) {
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
