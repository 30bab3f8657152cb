package npuzzle.search.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.solver.SearchResult;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoutTest {
    /** The same distance as a plug-in gets no scout. A board of 5x5 takes several longs. */
    @ParameterizedTest
    @ValueSource(strings = {"4x4", "5x5"})
    void itChangesNothingThatAStarReports(String shape) {
        Board goal = Goal.STANDARD.board(Size.parse(shape));
        Problem problem = Problem.of(new Puzzle(RandomBoards.solvable(goal, new Random(1)), goal));
        SearchResult scouted = solve(problem, Heuristics.MANHATTAN);
        SearchResult plain = solve(problem, Solving.plugin("twin", true, Oracle::manhattan));
        assertThat(scouted.statistics().orElseThrow().stored().orElseThrow()).isGreaterThan(300_000);
        assertThat(scouted)
                .usingRecursiveComparison()
                .ignoringFields("problem", "statistics.time", "statistics.heuristic")
                .isEqualTo(plain);
    }

    private static SearchResult solve(Problem problem, Heuristic heuristic) {
        return Solving.solver(settings -> settings.heuristic(heuristic).maxNodes(400_000))
                .solve(problem);
    }
}
