package npuzzle.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Size;
import npuzzle.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorTest {
    private static final Solver EXACT = Solving.solver(settings -> settings.optimal(true));
    private static final Board GOAL = Board.parse("1 0 2/5 4 3");

    @Test
    void boardsAreUniformOnTheirSideOfTheParity() {
        for (boolean solvable : List.of(true, false)) {
            Map<Board, Integer> counts = new HashMap<>();
            new Generator(GOAL, new Random(1))
                    .uniform(solvable)
                    .take(36_000, false, made -> counts.merge(made.board(), 1, Integer::sum));
            assertThat(counts.keySet())
                    .hasSize(360)
                    .allMatch(board -> Oracle.distances(GOAL).containsKey(board) == solvable);
            double chiSquare = counts.values().stream()
                    .mapToDouble(count -> Math.pow(count - 100, 2) / 100)
                    .sum();
            assertThat(chiSquare).isBetween(280.0, 450.0);
        }
    }

    @ParameterizedTest
    @CsvSource({"3x3, 31", "4x2, 0", "4x4, 14", "2x7, 20", "6x6, 11"})
    void distancesAreExact(String shape, int distance) {
        Board goal = Goal.STANDARD.board(Size.parse(shape));
        Map<Board, Integer> distances = Oracle.distances(goal, distance);
        List<Generator.Made> made = new ArrayList<>();
        new Generator(goal, new Random(2)).atDistance(distance, distance, EXACT).take(10, false, made::add);
        assertThat(made)
                .hasSize(10)
                .allMatch(one -> distances.get(one.board()) == distance
                        && one.path().length() == distance
                        && goal.equals(Oracle.replay(one.board(), one.path().toString())));
    }

    @Test
    void impossibleWishesEnd() {
        Generator small = new Generator(GOAL, new Random(3));
        Generator large = new Generator(Goal.STANDARD.board(new Size(4, 4)), new Random(3));
        assertThatThrownBy(() -> small.atDistance(22, 30, EXACT)).hasMessageContaining("up to 21");
        assertThatThrownBy(() -> small.uniform(true).take(361, true, made -> {}))
                .hasMessageContaining("only 360");
        assertThatThrownBy(() -> large.atDistance(81, 81, EXACT)).hasMessageContaining("--scramble");
        assertThatThrownBy(() -> large.atDistance(1, 1, EXACT).take(3, true, made -> {}))
                .hasMessageContaining("only 2");
    }
}
