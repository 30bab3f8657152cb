package npuzzle.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.Predicate;
import java.util.stream.IntStream;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Size;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.solver.Solver;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditTest {
    private static final Board GOAL = Goal.STANDARD.board(new Size(3, 3));
    private static final Solver EXACT = Solving.solver(settings -> settings.optimal(true));
    private static final Heuristic COUNTS_THE_BLANK = Solving.plugin(
            "blank",
            true,
            (board, goal) -> (int) IntStream.range(0, board.size().cells())
                    .filter(cell -> board.tileAt(cell) != goal.tileAt(cell))
                    .count());

    @Test
    void manhattanPassesWithItsPublishedMeans() {
        Audit.Verdict verdict = Audit.of(Heuristics.MANHATTAN, GOAL, EXACT);
        assertThat(verdict.passed()).isTrue();
        assertThat(verdict.boards()).isEqualTo(181_440);
        assertThat(verdict.meanEstimate()).isEqualTo(14);
        assertThat(verdict.meanDistance()).isCloseTo(21.97, within(0.005));
    }

    @ParameterizedTest
    @CsvSource({"3x3, true", "5x5, false"})
    void countingTheBlankIsCaughtOneMoveFromTheGoal(String shape, boolean exhaustive) {
        Audit.Verdict verdict = Audit.of(COUNTS_THE_BLANK, Goal.STANDARD.board(Size.parse(shape)), EXACT);
        assertThat(verdict.exhaustive()).isEqualTo(exhaustive);
        assertThat(verdict.overestimate().distance()).isEqualTo(1);
        assertThat(verdict.overestimate().estimate()).isEqualTo(2);
    }

    @Test
    @Tag("slow")
    void chargingTwoForEachReversedPairIsCaught() {
        Audit.Verdict verdict = Audit.of(
                Solving.plugin(
                        "pairs", true, (board, goal) -> Oracle.manhattan(board, goal) + 2 * reversedPairs(board)),
                GOAL,
                EXACT);
        assertThat(verdict.overestimates()).isEqualTo(7);
        assertThat(verdict.overestimate().estimate())
                .isGreaterThan(Oracle.distances(GOAL).get(verdict.overestimate().board()));
    }

    @Test
    void anAdmissibleHeuristicCanStillBeInconsistent() {
        Audit.Verdict verdict = Audit.of(
                Solving.plugin("patchy", true, (board, goal) -> board.blank() == 4 ? 0 : Oracle.manhattan(board, goal)),
                GOAL,
                EXACT);
        assertThat(verdict.overestimate()).isNull();
        assertThat(verdict.inconsistency().neighbour().blank()).isEqualTo(4);
    }

    private static int reversedPairs(Board board) {
        int pairs = 0;
        for (int first = 0; first < 9; first++) {
            for (int second = first + 1; second < 9; second++) {
                int firstHome = board.tileAt(first) - 1;
                int secondHome = board.tileAt(second) - 1;
                boolean inRow = IntStream.of(second, firstHome, secondHome)
                                .map(cell -> cell / 3)
                                .filter(Predicate.isEqual(first / 3)::test)
                                .count()
                        == 3;
                boolean inColumn = IntStream.of(second, firstHome, secondHome)
                                .map(cell -> cell % 3)
                                .filter(Predicate.isEqual(first % 3)::test)
                                .count()
                        == 3;
                pairs += secondHome >= 0 && firstHome > secondHome && (inRow || inColumn) ? 1 : 0;
            }
        }
        return pairs;
    }
}
