package npuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.feedback.Limit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A stop may come before any search has begun, as while a table is awaited. */
class EarlyStopTest {
    @AfterEach
    void clearTheInterrupt() {
        Thread.interrupted();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x4", "3x3", "4x4", "5x5", "6x6", "11x11"})
    void everyBranchOfTheDefaultPlanReportsIt(String shape) {
        Board goal = Goal.STANDARD.board(Size.parse(shape));
        Puzzle puzzle = new Puzzle(RandomBoards.scrambled(goal, 1000, new Random(1)), goal);
        for (boolean batch : List.of(false, true)) {
            for (boolean optimal : List.of(false, true)) {
                Solver solver = new Solver(
                        Settings.builder().batch(batch).optimal(optimal).build());
                Thread.currentThread().interrupt();
                assertThat(solver.solve(Problem.of(puzzle)).stopped()).contains(Limit.INTERRUPT);
            }
        }
    }
}
