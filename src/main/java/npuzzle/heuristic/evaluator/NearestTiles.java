package npuzzle.heuristic.evaluator;

import java.util.Arrays;
import npuzzle.board.Move;
import npuzzle.board.space.StateSpace;

/**
 * Manhattan distance under any goal and any costs. Each cell that the goal names needs a tile of its own, and bringing
 * one there costs at least as much as the straight way of the nearest tile of that kind.
 */
public final class NearestTiles implements Evaluator {
    private static final int UP = Move.UP.ordinal();
    private static final int DOWN = Move.DOWN.ordinal();
    private static final int LEFT = Move.LEFT.ordinal();
    private static final int RIGHT = Move.RIGHT.ordinal();

    private final StateSpace space;
    private final int[] tilesByKind;
    private final int[] rows;
    private final int[] columns;

    /** For each kind of tile, the cells that want it. */
    private final int[][] goalCells;

    private final int[] nearest;

    public NearestTiles(StateSpace space) {
        this.space = space;
        tilesByKind = space.tilesByKind();
        int[] goal = space.goal();
        rows = new int[goal.length];
        columns = new int[goal.length];
        nearest = new int[goal.length];
        goalCells = new int[goal.length][0];
        for (int cell = 0; cell < goal.length; cell++) {
            rows[cell] = space.size().row(cell);
            columns[cell] = space.size().column(cell);
            if (goal[cell] > 0) {
                int[] known = goalCells[goal[cell]];
                goalCells[goal[cell]] = Arrays.copyOf(known, known.length + 1);
                goalCells[goal[cell]][known.length] = cell;
            }
        }
    }

    @Override
    public int estimate(int[] tiles) {
        return (int) Math.min(CEILING, sum(tiles));
    }

    /** Sliding a tile that is alike to no other changes one term of the sum. */
    @Override
    public int afterSlide(int[] tiles, int before, int from, int to) {
        int kind = tiles[from];
        if (goalCells[kind].length == 0) {
            return before;
        } else if (tilesByKind[kind] > 1 || before == CEILING) {
            return Evaluator.super.afterSlide(tiles, before, from, to);
        }
        int goal = goalCells[kind][0];
        return Math.min(CEILING, before + cost(kind, to, goal, 1, 1) - cost(kind, from, goal, 1, 1));
    }

    /** The estimate with no ceiling. */
    public long sum(int[] tiles) {
        long sum = 0;
        for (int distance : distances(tiles, 1, 1)) {
            sum += distance;
        }
        return sum;
    }

    /**
     * For each cell, the cost of bringing its nearest tile there. The arguments weigh steps between rows and between
     * columns. The array is reused.
     */
    int[] distances(int[] tiles, int perRow, int perColumn) {
        for (int[] cells : goalCells) {
            for (int cell : cells) {
                nearest[cell] = Integer.MAX_VALUE;
            }
        }
        for (int from = 0; from < tiles.length; from++) {
            for (int to : goalCells[tiles[from]]) {
                nearest[to] = Math.min(nearest[to], cost(tiles[from], from, to, perRow, perColumn));
            }
        }
        return nearest;
    }

    /**
     * A tile goes down when the blank goes up. Of the two products for an axis, the one for the wrong way is negative.
     */
    private int cost(int kind, int from, int to, int perRow, int perColumn) {
        int down = rows[to] - rows[from];
        int right = columns[to] - columns[from];
        return perRow * Math.max(down * space.cost(kind, UP), -down * space.cost(kind, DOWN))
                + perColumn * Math.max(right * space.cost(kind, LEFT), -right * space.cost(kind, RIGHT));
    }
}
