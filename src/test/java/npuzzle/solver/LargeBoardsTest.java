package npuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.LabelledBoard;
import npuzzle.board.LooseGoal;
import npuzzle.board.LoosePuzzle;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The beam under other rules than the ordinary, and when it is stopped. */
class LargeBoardsTest {
    private final Solver solver = new Solver(Settings.builder().build());

    @Test
    @Tag("slow")
    void aSearchForPushesNeedsFarFewerThanARecountedPath() {
        Problem slides = Problem.of(Solving.randomPuzzle(new Size(12, 12), new Random(1)));
        Problem pushes = slides.withMetric(Metric.MULTI);
        assertThat((double) pushes.length(path(pushes, solver))).isLessThan(0.7 * pushes.length(path(slides, solver)));
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 6, 9, 20})
    void aDozenPushesAreUndoneInNoMore(int side) {
        Random random = new Random(side);
        Board goal = Goal.STANDARD.board(new Size(side, side));
        Board start = goal;
        for (int push = 0; push < 12; push++) {
            int place = push % 2 == 0
                    ? goal.size().column(start.blank())
                    : goal.size().row(start.blank());
            int steps = (place + 1 + random.nextInt(side - 1)) % side - place;
            String letter = push % 2 == 0 ? steps < 0 ? "L" : "R" : steps < 0 ? "U" : "D";
            start = Oracle.replay(start, letter.repeat(Math.abs(steps)));
        }
        Problem problem = Problem.of(new Puzzle(start, goal)).withMetric(Metric.MULTI);
        assertThat(problem.length(path(problem, solver))).isLessThanOrEqualTo(12);
    }

    @Test
    void aStoppedBeamKeepsItsGains() {
        Problem problem = Problem.of(Solving.randomPuzzle(new Size(40, 40), new Random(2)));
        Moves rows = path(
                problem, new Solver(Settings.builder().algorithm(Algorithm.ROWS).build()));
        Moves stopped = path(
                problem,
                new Solver(Settings.builder().threads(1).maxNodes(2_500_000).build()));
        assertThat((double) stopped.length()).isLessThan(0.9 * rows.length());
    }

    @Test
    @Tag("slow")
    void aFirstRowCostsAFractionOfTheWholeBoard() {
        Board goal = Goal.STANDARD.board(new Size(16, 16));
        Board start = RandomBoards.solvable(goal, new Random(3));
        SearchResult whole = solver.solve(Problem.of(new Puzzle(start, goal)));
        SearchResult row = solver.solve(
                Problem.of(new LoosePuzzle(LabelledBoard.of(start), LooseGoal.firstRow(LabelledBoard.of(goal)))));
        assertThat(Oracle.replay(start, row.moves().orElseThrow().toString()).tiles())
                .startsWith(Arrays.copyOf(goal.tiles(), 16));
        assertThat(row.statistics().orElseThrow().generated())
                .isLessThan(whole.statistics().orElseThrow().generated() / 3);
    }

    private static Moves path(Problem problem, Solver solver) {
        Moves path = solver.solve(problem).moves().orElseThrow();
        assertThat(Oracle.replay(problem.numbered().start(), path.toString()))
                .isEqualTo(problem.numbered().goal());
        return path;
    }
}
