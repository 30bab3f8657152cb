package npuzzle.heuristic.evaluator;

import npuzzle.board.Board;

/**
 * Manhattan distance, plus 2 for each tile that must step out of its goal row or column and back. Of the tiles that are
 * in their goal line, only a run in goal order can stay. Charging 2 for each reversed pair instead would overestimate,
 * for one tile that leaves can settle several pairs.
 */
public final class LinearConflict implements Evaluator {
    private final Manhattan manhattan;
    private final Lines rows;
    private final Lines columns;

    public LinearConflict(Board goal) {
        int width = goal.size().width();
        int height = goal.size().height();
        manhattan = new Manhattan(goal);
        rows = new Lines(manhattan.goalRow, manhattan.goalColumn, width, 1, width);
        columns = new Lines(manhattan.goalColumn, manhattan.goalRow, 1, width, height);
    }

    @Override
    public int estimate(int[] tiles) {
        return manhattan.estimate(tiles) + 2 * (rows.leavers(tiles) + columns.leavers(tiles));
    }

    @Override
    public int afterSlide(int[] tiles, int before, int from, int to) {
        int[] row = manhattan.row;
        int[] column = manhattan.column;
        int leavers = row[from] == row[to]
                ? columns.change(tiles, tiles[from], column[from], column[to], row[to])
                : rows.change(tiles, tiles[from], row[from], row[to], column[to]);
        return manhattan.afterSlide(tiles, before, from, to) + 2 * leavers;
    }

    /** All the rows, or all the columns. */
    private static final class Lines {
        private final int[] goalLine;
        private final int[] goalPlace;
        private final int lineStep;
        private final int placeStep;
        private final int length;
        /** At index n, the least goal place that ends an ordered run of n + 1 tiles. */
        private final int[] runEnds;

        Lines(int[] goalLine, int[] goalPlace, int lineStep, int placeStep, int length) {
            this.goalLine = goalLine;
            this.goalPlace = goalPlace;
            this.lineStep = lineStep;
            this.placeStep = placeStep;
            this.length = length;
            this.runEnds = new int[length];
        }

        int leavers(int[] tiles) {
            int sum = 0;
            for (int line = 0; line < tiles.length / length; line++) {
                sum += leavers(tiles, line, -1, 0);
            }
            return sum;
        }

        /**
         * How the number of tiles that must leave changes when a tile crosses to the next line. Only its goal line
         * matters.
         */
        int change(int[] tiles, int tile, int fromLine, int toLine, int place) {
            int line = goalLine[tile];
            if (line != fromLine && line != toLine) {
                return 0;
            }
            int added = leavers(tiles, line, place, tile) - leavers(tiles, line, place, 0);
            return line == toLine ? added : -added;
        }

        /** The fewest tiles that must leave a line, supposing that a given place held a given tile. */
        private int leavers(int[] tiles, int line, int supposedPlace, int supposedTile) {
            int belonging = 0;
            int longestRun = 0;
            for (int place = 0; place < length; place++) {
                int tile = place == supposedPlace ? supposedTile : tiles[line * lineStep + place * placeStep];
                if (tile != 0 && goalLine[tile] == line) {
                    int run = longestRun;
                    while (run > 0 && runEnds[run - 1] > goalPlace[tile]) {
                        run--;
                    }
                    runEnds[run] = goalPlace[tile];
                    longestRun = Math.max(longestRun, run + 1);
                    belonging++;
                }
            }
            return belonging - longestRun;
        }
    }
}
