package npuzzle.heuristic.evaluator;

import npuzzle.board.Size;
import npuzzle.board.space.StateSpace;

/**
 * Manhattan distance in the multi-tile metric. A push takes each tile one cell at most, and moves at most one line's
 * tiles. That bounds the pushes along rows, and those along columns. In a shortest path the two kinds take turns.
 */
public final class PushDistance implements Evaluator {
    private final NearestTiles nearest;
    private final Size size;

    public PushDistance(StateSpace space) {
        nearest = new NearestTiles(space);
        size = space.size();
    }

    @Override
    public int estimate(int[] tiles) {
        int alongRows = pushes(nearest.distances(tiles, 0, 1), size.width() - 1);
        int alongColumns = pushes(nearest.distances(tiles, 1, 0), size.height() - 1);
        return Math.max(alongRows + alongColumns, 2 * Math.max(alongRows, alongColumns) - 1);
    }

    private static int pushes(int[] distances, int tilesAtOnce) {
        int sum = 0;
        int farthest = 0;
        for (int distance : distances) {
            sum += distance;
            farthest = Math.max(farthest, distance);
        }
        return Math.max(farthest, (sum + tilesAtOnce - 1) / tilesAtOnce);
    }
}
