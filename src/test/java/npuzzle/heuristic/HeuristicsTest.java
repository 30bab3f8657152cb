package npuzzle.heuristic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.heuristic.adapter.Evaluators;
import npuzzle.heuristic.evaluator.Evaluator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HeuristicsTest {
    private static final List<Heuristic> FOR_ANY_GOAL =
            List.of(Heuristics.ZERO, Heuristics.MISPLACED, Heuristics.MANHATTAN, Heuristics.LINEAR_CONFLICT);

    @ParameterizedTest
    @EnumSource(names = {"STANDARD", "SPIRAL"})
    void everyEstimateIsAdmissibleAndConsistentOnAll8Puzzles(Goal named) {
        Board goal = named.board(new Size(3, 3));
        for (Heuristic heuristic : FOR_ANY_GOAL) {
            ToIntFunction<Board> h = heuristic.towards(goal);
            assertThat(Oracle.distances(goal).entrySet()).as(heuristic.name()).allMatch(entry -> {
                int estimate = h.applyAsInt(entry.getKey());
                return estimate <= entry.getValue()
                        && Oracle.neighbours(entry.getKey()).stream()
                                .allMatch(next -> estimate <= 1 + h.applyAsInt(next));
            });
        }
    }

    @Test
    void theTableIsExactOnAll8Puzzles() {
        Board goal = Goal.STANDARD.board(new Size(3, 3));
        ToIntFunction<Board> h = Solving.solver(settings -> settings.heuristic("pdb"))
                .heuristicFor(goal)
                .towards(goal);
        assertThat(Oracle.distances(goal).entrySet())
                .allMatch(entry -> h.applyAsInt(entry.getKey()) == entry.getValue());
    }

    @Test
    void estimatesMatchTheirDefinitionsOnAnyShapeAndGoal() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            Size size = new Size(2 + random.nextInt(6), 2 + random.nextInt(6));
            Board goal = Oracle.shuffled(size, random);
            Board board = RandomBoards.scrambled(goal, random.nextInt(200), random);
            long misplaced = IntStream.range(0, size.cells())
                    .filter(cell -> board.tileAt(cell) != 0 && board.tileAt(cell) != goal.tileAt(cell))
                    .count();
            int leavers = leavers(board, goal, size::row) + leavers(board, goal, size::column);
            assertThat(Heuristics.MISPLACED.towards(goal).applyAsInt(board)).isEqualTo(misplaced);
            assertThat(Heuristics.MANHATTAN.towards(goal).applyAsInt(board)).isEqualTo(Oracle.manhattan(board, goal));
            assertThat(Heuristics.LINEAR_CONFLICT.towards(goal).applyAsInt(board))
                    .isEqualTo(Oracle.manhattan(board, goal) + 2 * leavers);
        }
    }

    @Test
    void updatingAfterASlideEqualsStartingAfresh() {
        Random random = new Random(2);
        for (Heuristic heuristic : FOR_ANY_GOAL) {
            for (String shape : List.of("4x4", "2x7", "9x3", "20x20")) {
                Board board = Oracle.shuffled(Size.parse(shape), random);
                Evaluator guide = Evaluators.of(heuristic, board);
                for (int step = 0; step < 500; step++) {
                    List<Board> neighbours = Oracle.neighbours(board);
                    Board next = neighbours.get(random.nextInt(neighbours.size()));
                    assertThat(guide.afterSlide(board.tiles(), guide.applyAsInt(board), next.blank(), board.blank()))
                            .isEqualTo(guide.applyAsInt(next));
                    board = next;
                }
            }
        }
    }

    /** Tries every subset of each line's own tiles for the largest that is in order already. */
    private static int leavers(Board board, Board goal, IntUnaryOperator lineOf) {
        int[] goals = goal.cells();
        Map<Integer, List<Integer>> lines = new HashMap<>();
        for (int cell = 0; cell < goals.length; cell++) {
            int goalCell = goals[board.tileAt(cell)];
            if (board.tileAt(cell) != 0 && lineOf.applyAsInt(goalCell) == lineOf.applyAsInt(cell)) {
                lines.computeIfAbsent(lineOf.applyAsInt(cell), unused -> new ArrayList<>())
                        .add(goalCell);
            }
        }
        return lines.values().stream()
                .mapToInt(line -> line.size()
                        - IntStream.range(0, 1 << line.size())
                                .filter(subset -> {
                                    List<Integer> kept = IntStream.range(0, line.size())
                                            .filter(i -> (subset >> i & 1) == 1)
                                            .mapToObj(line::get)
                                            .toList();
                                    return kept.equals(kept.stream().sorted().toList());
                                })
                                .map(Integer::bitCount)
                                .max()
                                .orElseThrow())
                .sum();
    }
}
