package npuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Listing every shortest path on boards that need tables. */
class EveryPathTest {
    /** Instance 73 of Korf (1985). It is too easy to earn tables, but the list of its paths is not. */
    private static final Puzzle KORF_73 =
            Puzzle.of(Board.parse("6 14 10 5/15 8 7 1/3 4 2 0/12 9 11 13"), Goal.BLANK_FIRST);

    /** The tables take over amid the list, and no path is lost or repeated by that. */
    @Test
    void theListUpgradesItsHeuristic(@TempDir Path cache) {
        List<Moves> plain =
                paths(Solving.solver(settings -> settings.optimal(true).heuristic("linear-conflict")), KORF_73);
        assertThat(plain).hasSizeGreaterThan(1).doesNotHaveDuplicates();
        Solver upgrading =
                Solving.solver(settings -> settings.optimal(true).threads(1).cache(cache));
        assertThat(paths(upgrading, KORF_73)).isEqualTo(plain);
        assertThat(cache).isNotEmptyDirectory();
    }

    @Test
    void theListUsesTheTablesOfAProof() {
        Board goal = Goal.STANDARD.board(new Size(3, 6));
        Puzzle puzzle = new Puzzle(Board.parse("14 9 7/8 3 0/12 17 2/11 5 1/6 10 13/15 4 16"), goal);
        List<Moves> paths =
                paths(Solving.solver(settings -> settings.optimal(true).maxNodes(40_000_000)), puzzle);
        assertThat(paths).isNotEmpty().doesNotHaveDuplicates();
        assertThat(paths).allMatch(path -> goal.equals(Oracle.replay(puzzle.start(), path.toString())));
    }

    @Test
    void theTablesOfTheMultiTileMetricListWhatManhattanDistanceDoes() {
        Board goal = Goal.SPIRAL.board(new Size(4, 4));
        Random random = new Random(1);
        for (int i = 0; i < 5; i++) {
            Problem problem = Problem.of(new Puzzle(RandomBoards.scrambled(goal, 18, random), goal))
                    .withMetric(Metric.MULTI);
            List<Moves> tabled = new ArrayList<>();
            List<Moves> plain = new ArrayList<>();
            Solving.solver(settings -> settings.optimal(true)).forEachShortestPath(problem, tabled::add);
            Solving.solver(settings -> settings.optimal(true).heuristic("manhattan"))
                    .forEachShortestPath(problem, plain::add);
            assertThat(tabled).isNotEmpty().containsExactlyInAnyOrderElementsOf(plain);
        }
    }

    private static List<Moves> paths(Solver solver, Puzzle puzzle) {
        List<Moves> paths = new ArrayList<>();
        assertThat(solver.forEachShortestPath(Problem.of(puzzle), paths::add).optimal())
                .isTrue();
        return paths;
    }
}
