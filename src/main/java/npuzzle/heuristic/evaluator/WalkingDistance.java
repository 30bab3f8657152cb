package npuzzle.heuristic.evaluator;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import npuzzle.board.Board;
import npuzzle.board.Size;
import npuzzle.feedback.BadRequest;

/**
 * Takahashi's walking distance: the vertical moves that would bring every tile to its goal row, if any tile of a
 * neighbouring row could move into the blank, plus the same for columns.
 */
public final class WalkingDistance implements Evaluator {
    private static final int MAX_SIDE = 4;

    private final Lines rows;
    private final Lines columns;

    public WalkingDistance(Board goal) {
        Size size = goal.size();
        BadRequest.unless(
                Math.max(size.width(), size.height()) <= MAX_SIDE,
                "walking-distance is for sides of up to " + MAX_SIDE + ", not " + size
                        + "; linear-conflict takes any size");
        rows = new Lines(goal, size.height(), size::row);
        columns = new Lines(goal, size.width(), size::column);
    }

    @Override
    public int estimate(int[] tiles) {
        return rows.distance(tiles) + columns.distance(tiles);
    }

    /** All the rows, or all the columns. They see only a tally: how many tiles of each goal line stand in each line. */
    private static final class Lines {
        private static final int BITS_A_COUNT = 3;

        /** The distance of every tally, by the goal's. Each table has at most 24,964 entries. */
        private static final Map<Long, Map<Long, Integer>> TABLES = new ConcurrentHashMap<>();

        private record Reached(long tally, int blankLine, int distance) {}

        private final int lines;
        private final int[] lineOfCell;
        private final int[] goalLineOfTile;
        private final Map<Long, Integer> distances;

        Lines(Board goal, int lines, IntUnaryOperator lineOf) {
            this.lines = lines;
            lineOfCell = new int[goal.size().cells()];
            goalLineOfTile = new int[lineOfCell.length];
            for (int cell = 0; cell < lineOfCell.length; cell++) {
                lineOfCell[cell] = lineOf.applyAsInt(cell);
                goalLineOfTile[goal.tileAt(cell)] = lineOfCell[cell];
            }
            distances = TABLES.computeIfAbsent(
                    tally(goal.tiles()), solved -> breadthFirst(new Reached(solved, lineOfCell[goal.blank()], 0)));
        }

        int distance(int[] tiles) {
            return Objects.requireNonNull(distances.get(tally(tiles)));
        }

        private long tally(int[] tiles) {
            long tally = 0;
            for (int cell = 0; cell < tiles.length; cell++) {
                tally += tiles[cell] == 0 ? 0 : one(lineOfCell[cell], goalLineOfTile[tiles[cell]]);
            }
            return tally;
        }

        private Map<Long, Integer> breadthFirst(Reached goal) {
            Map<Long, Integer> found = new HashMap<>(Map.of(goal.tally(), 0));
            for (Queue<Reached> queue = new ArrayDeque<>(List.of(goal)); !queue.isEmpty(); ) {
                Reached from = queue.remove();
                for (int line : new int[] {from.blankLine() - 1, from.blankLine() + 1}) {
                    for (int goalLine = 0; goalLine < lines; goalLine++) {
                        if (line >= 0 && line < lines && count(from.tally(), line, goalLine) > 0) {
                            long next = from.tally() - one(line, goalLine) + one(from.blankLine(), goalLine);
                            if (found.putIfAbsent(next, from.distance() + 1) == null) {
                                queue.add(new Reached(next, line, from.distance() + 1));
                            }
                        }
                    }
                }
            }
            return found;
        }

        /** The tally of a single tile. */
        private static long one(int line, int goalLine) {
            return 1L << (BITS_A_COUNT * (MAX_SIDE * line + goalLine));
        }

        private static long count(long tally, int line, int goalLine) {
            return tally / one(line, goalLine) % (1 << BITS_A_COUNT);
        }
    }
}
