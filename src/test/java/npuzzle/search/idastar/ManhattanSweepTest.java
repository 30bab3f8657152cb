package npuzzle.search.idastar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.feedback.Limit;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.solver.Algorithm;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The same distance as a plug-in gets no sweep, so it is the slow twin. */
class ManhattanSweepTest {
    private static final Heuristic TWIN = Solving.plugin("twin", true, Oracle::manhattan);

    /** Instance 12 of Korf (1985), for which he generates 546,344 nodes with the start. */
    private static final Problem KORF =
            Problem.of(Puzzle.of(Board.parse("14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15"), Goal.BLANK_FIRST));

    @ParameterizedTest
    @ValueSource(strings = {"4x2", "3x3", "5x2", "2x6", "3x4", "4x3", "3x5", "5x3", "4x4", "8x2", "2x8"})
    void itChangesNoMoveAndNoCountForAnyGoal(String shape) {
        Random random = new Random(1);
        Solver swept = new Solver(
                idaStar(Heuristics.MANHATTAN).noAutomaton().maxNodes(300_000).build());
        for (int compared = 0; compared < 2; ) {
            Board goal = Oracle.shuffled(Size.parse(shape), random);
            Problem problem =
                    Problem.of(new Puzzle(RandomBoards.scrambled(goal, 30 + random.nextInt(70), random), goal));
            SearchResult result = swept.solve(problem);
            if (result.optimal() && result.statistics().orElseThrow().generated() > 20_000) {
                assertSame(result, new Solver(idaStar(TWIN).noAutomaton().build()).solve(problem));
                assertSame(
                        new Solver(idaStar(Heuristics.MANHATTAN).build()).solve(problem),
                        new Solver(idaStar(TWIN).build()).solve(problem));
                compared++;
            }
        }
    }

    @Test
    void aNodeLimitFallsWhereItWouldWithoutIt() {
        Settings.Builder settings = idaStar(Heuristics.MANHATTAN).noAutomaton();
        SearchResult enough = new Solver(settings.maxNodes(546_400).build()).solve(KORF);
        assertThat(enough.statistics().orElseThrow().generated()).isEqualTo(546_343);
        assertThat(enough.length()).hasValue(45);
        SearchResult stopped = new Solver(settings.maxNodes(400_000).build()).solve(KORF);
        assertThat(stopped.stopped()).hasValue(Limit.NODES);
        assertThat(stopped.statistics().orElseThrow().generated()).isBetween(400_000L, 400_003L);
    }

    @Test
    void subtreesOnSeveralThreadsGiveTheSamePath() {
        Problem harder = Problem.of(Puzzle.of(Board.parse("13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6"), Goal.BLANK_FIRST));
        assertThat(new Solver(idaStar(Heuristics.MANHATTAN).threads(3).build())
                        .solve(harder)
                        .moves())
                .isPresent()
                .isEqualTo(new Solver(idaStar(Heuristics.LINEAR_CONFLICT).build())
                        .solve(harder)
                        .moves());
    }

    @Test
    void everyShortestPathIsStillListed() {
        assertThat(everyPath(Heuristics.MANHATTAN)).hasSize(40).isEqualTo(everyPath(TWIN));
    }

    private static List<Moves> everyPath(Heuristic heuristic) {
        List<Moves> paths = new ArrayList<>();
        new Solver(idaStar(heuristic).optimal(true).build())
                .forEachShortestPath(
                        Problem.of(Puzzle.of(Board.parse("8 6 7/2 5 4/3 0 1"), Goal.STANDARD)), paths::add);
        return paths;
    }

    private static void assertSame(SearchResult swept, SearchResult plain) {
        assertThat(swept.moves()).isEqualTo(plain.moves());
        assertThat(swept.statistics().orElseThrow().iterations())
                .isEqualTo(plain.statistics().orElseThrow().iterations());
    }

    private static Settings.Builder idaStar(Heuristic heuristic) {
        return Settings.builder()
                .algorithm(Algorithm.IDASTAR)
                .heuristic(heuristic)
                .threads(1);
    }
}
