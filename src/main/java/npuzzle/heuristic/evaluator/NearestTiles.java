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

    private final int[] goal;

    /** For each kind of tile, a cell that wants it, or -1. */
    private final int[] goalCell;

    // The cells of the tiles, sorted by kind and then along the rows. Each kind has its stretch, from first[kind] on.
    private final int[] sorted;
    private final int[] first;
    private final int[] filled;

    /** For each cell, where it would stand in the stretch of the kind that it wants. */
    private final int[] place;

    private final int[] nearest;

    public NearestTiles(StateSpace space) {
        this.space = space;
        tilesByKind = space.tilesByKind();
        goal = space.goal();
        rows = new int[goal.length];
        columns = new int[goal.length];
        goalCell = new int[goal.length];
        sorted = new int[goal.length];
        first = new int[goal.length + 1];
        filled = new int[goal.length];
        place = new int[goal.length];
        nearest = new int[goal.length];
        Arrays.fill(goalCell, -1);
        for (int cell = 0; cell < goal.length; cell++) {
            rows[cell] = space.size().row(cell);
            columns[cell] = space.size().column(cell);
            first[cell + 1] = first[cell] + tilesByKind[cell];
            if (goal[cell] > 0) {
                goalCell[goal[cell]] = cell;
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
        if (goalCell[kind] < 0) {
            return before;
        } else if (tilesByKind[kind] > 1 || before == CEILING) {
            return Evaluator.super.afterSlide(tiles, before, from, to);
        }
        int home = goalCell[kind];
        return Math.min(CEILING, before + cost(kind, to, home, 1, 1) - cost(kind, from, home, 1, 1));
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
        System.arraycopy(first, 0, filled, 0, filled.length);
        for (int cell = 0; cell < tiles.length; cell++) {
            place[cell] = filled[Math.max(0, goal[cell])];
            sorted[filled[tiles[cell]]++] = cell;
        }
        for (int cell = 0; cell < tiles.length; cell++) {
            nearest[cell] = goal[cell] <= 0 || goal[cell] == tiles[cell] ? 0 : nearestTo(cell, perRow, perColumn);
        }
        return nearest;
    }

    /** Looks down the board and then up, each until the rows alone cost as much as the best tile so far. */
    private int nearestTo(int cell, int perRow, int perColumn) {
        int kind = goal[cell];
        int best = Integer.MAX_VALUE;
        for (int i = place[cell]; i < first[kind + 1] && cost(kind, sorted[i], cell, perRow, 0) < best; i++) {
            best = Math.min(best, cost(kind, sorted[i], cell, perRow, perColumn));
        }
        for (int i = place[cell] - 1; i >= first[kind] && cost(kind, sorted[i], cell, perRow, 0) < best; i--) {
            best = Math.min(best, cost(kind, sorted[i], cell, perRow, perColumn));
        }
        return best;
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
