package npuzzle.heuristic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import npuzzle.Oracle;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The heuristics that {@link HeuristicsTest} leaves out. */
class CourseHeuristicsTest {
    private static final Board SPIRAL = Goal.SPIRAL.board(new Size(3, 3));

    @ParameterizedTest
    @ValueSource(strings = {"1 2 3/8 0 4/7 6 5", "3 0 1 2/7 5 4 6", "1 2/0 3"})
    void threeAreAdmissibleAndConsistentOnEveryBoard(String goalText) {
        Board goal = Board.parse(goalText);
        for (Heuristic heuristic : List.of(Heuristics.EUCLIDEAN, Heuristics.GASCHNIG, Heuristics.WALKING_DISTANCE)) {
            ToIntFunction<Board> h = heuristic.towards(goal);
            assertThat(heuristic.admissible()).isTrue();
            assertThat(Oracle.distances(goal).entrySet()).as(heuristic.name()).allMatch(entry -> {
                int estimate = h.applyAsInt(entry.getKey());
                return estimate <= entry.getValue()
                        && Oracle.neighbours(entry.getKey()).stream()
                                .allMatch(next -> estimate <= 1 + h.applyAsInt(next));
            });
        }
    }

    @Test
    void nilssonOverestimatesAndSaysSo() {
        ToIntFunction<Board> h = Heuristics.NILSSON.towards(SPIRAL);
        assertThat(Heuristics.NILSSON.admissible()).isFalse();
        assertThat(Oracle.distances(SPIRAL).entrySet())
                .allMatch(entry -> (h.applyAsInt(entry.getKey()) - Oracle.manhattan(entry.getKey(), SPIRAL)) % 3 == 0)
                .anyMatch(entry -> h.applyAsInt(entry.getKey()) > entry.getValue());
    }

    /**
     * The second board has 8 in the centre and a gap after 7. In the third, only 2, 8, 5 and 7 lack their successors.
     */
    @ParameterizedTest
    @CsvSource({
        "1 2 3/8 0 4/7 6 5, 0, 0",
        "1 2 3/0 8 4/7 6 5, 10, 1",
        "2 8 3/1 6 4/7 0 5, 32, 5",
        "5 6 7/4 0 8/3 2 1, 24, 20"
    })
    void nilssonAndEuclideanMatchSumsByHand(String board, int nilsson, int euclidean) {
        assertThat(Heuristics.NILSSON.towards(SPIRAL).applyAsInt(Board.parse(board)))
                .isEqualTo(nilsson);
        assertThat(Heuristics.EUCLIDEAN.towards(SPIRAL).applyAsInt(Board.parse(board)))
                .isEqualTo(euclidean);
    }

    @Test
    void gaschnigSolvesThePuzzleInWhichAnyTileMayJump() {
        Board goal = Board.parse("3 1 4/5 0 2");
        Map<Object, Integer> relaxed = relaxed(goal, (blank, cell) -> true, board -> board);
        assertThat(relaxed).hasSize(720);
        ToIntFunction<Board> h = Heuristics.GASCHNIG.towards(goal);
        assertThat(relaxed.entrySet()).allMatch(entry -> h.applyAsInt((Board) entry.getKey()) == entry.getValue());
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "4x2", "3x3", "3x4", "4x4"})
    void walkingDistanceSortsRowsAndColumnsApart(String shape) {
        Random random = new Random(1);
        Size size = Size.parse(shape);
        Board goal = Oracle.shuffled(size, random);
        ToIntFunction<Board> rows = walks(goal, size::row);
        ToIntFunction<Board> columns = walks(goal, size::column);
        ToIntFunction<Board> h = Heuristics.WALKING_DISTANCE.towards(goal);
        for (int i = 0; i < 1000; i++) {
            Board board = Oracle.shuffled(size, random);
            assertThat(h.applyAsInt(board))
                    .isEqualTo(rows.applyAsInt(board) + columns.applyAsInt(board))
                    .isGreaterThanOrEqualTo(Oracle.manhattan(board, goal));
        }
    }

    @Test
    void aGoalThatDoesNotSuitIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Heuristics.WALKING_DISTANCE.towards(Goal.STANDARD.board(new Size(5, 2))))
                .withMessageContaining("not 5x2");
        for (String goal : List.of("1 2 3/4 5 6/7 8 0", "1 2 3/4 0 5")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Heuristics.NILSSON.towards(Board.parse(goal)))
                    .withMessageContaining("centre");
        }
    }

    /** Boards are alike if each line holds as many tiles of each goal line. */
    private static ToIntFunction<Board> walks(Board goal, IntUnaryOperator lineOf) {
        int[] goals = goal.cells();
        Function<Board, Object> look = board -> IntStream.range(0, goals.length)
                .filter(cell -> cell != board.blank())
                .map(cell -> 10 * lineOf.applyAsInt(cell) + lineOf.applyAsInt(goals[board.tileAt(cell)]))
                .sorted()
                .boxed()
                .toList();
        Map<Object, Integer> distances =
                relaxed(goal, (blank, cell) -> Math.abs(lineOf.applyAsInt(blank) - lineOf.applyAsInt(cell)) == 1, look);
        return board -> distances.get(look.apply(board));
    }

    /** Breadth-first search under looser rules, which tells boards apart only by their look. */
    private static Map<Object, Integer> relaxed(
            Board goal, BiPredicate<Integer, Integer> mayMove, Function<Board, Object> look) {
        Map<Object, Integer> distances = new HashMap<>(Map.of(look.apply(goal), 0));
        for (Queue<Board> queue = new ArrayDeque<>(List.of(goal)); !queue.isEmpty(); ) {
            Board board = queue.remove();
            int further = distances.get(look.apply(board)) + 1;
            for (int cell = 0; cell < goal.size().cells(); cell++) {
                if (mayMove.test(board.blank(), cell)) {
                    int[] tiles = board.tiles();
                    tiles[board.blank()] = tiles[cell];
                    tiles[cell] = 0;
                    Board next = Board.of(goal.size(), tiles);
                    if (distances.putIfAbsent(look.apply(next), further) == null) {
                        queue.add(next);
                    }
                }
            }
        }
        return distances;
    }
}
