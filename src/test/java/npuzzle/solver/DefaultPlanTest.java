package npuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import npuzzle.Rules;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Costs;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the default search promises under other rules. */
class DefaultPlanTest {
    private static final Solver DEFAULT = Solving.solver(settings -> settings);

    /** Its tile 6 is in its place, and a shortest path moves it four times. */
    private static final Problem DEAR_SIX = Problem.of(
                    Puzzle.of(Board.parse("4 3 0 10/5 6 9 7/1 13 12 2/15 8 14 11"), Goal.STANDARD))
            .withCosts(Costs.ofLabels(Map.of("6", 1000)));

    @ParameterizedTest
    @CsvSource({"12, 3, SINGLE", "12, 1000, SINGLE", "40, 3, SINGLE", "40, 10000, SINGLE", "20, 3, MULTI"})
    void aBoardNearAGoalWithOpenCellsGetsAShortPath(int side, int labels, Metric metric) {
        Random random = new Random(1);
        Size size = new Size(side, side);
        List<String> cells = new ArrayList<>();
        IntStream.range(1, size.cells()).forEach(tile -> cells.add("t" + random.nextInt(labels)));
        cells.add("_");
        LabelledBoard solved = labelled(size, cells);
        LooseGoal goal = new LooseGoal(
                size,
                cells.stream()
                        .map(label -> random.nextInt(3) == 0 ? "*" : label)
                        .toList());
        LabelledBoard start = solved.rearranged(RandomBoards.scrambled(solved.numbered(), 30, random));
        assertThat(path(DEFAULT, Problem.of(new LoosePuzzle(start, goal)).withMetric(metric))
                        .length())
                .isLessThan(60);
    }

    @Test
    void aDearTileIsLeftAlone() {
        assertThat(DEAR_SIX.cost(path(DEFAULT, DEAR_SIX))).isLessThan(100);
    }

    @Test
    void soIsOneThatThePartialGoalDoesNotName() {
        Problem problem = Problem.of(new LoosePuzzle(
                        LabelledBoard.parse("x x x x x x/x x x x x x/x x y y x x/x x y y x x/f e x x x x/d c b a x _"),
                        LooseGoal.parse("a b c d e f" + "/* * * * * *".repeat(5))))
                .withCosts(Costs.ofLabels(Map.of("y", 1000)));
        Solver beam = Solving.solver(settings -> settings.algorithm(Algorithm.BEAM));
        assertThat(problem.cost(path(beam, problem))).isLessThan(1000);
    }

    /** The node limit ends the improvement, so the outcome does not depend on the machine's speed. */
    @Test
    void improvingMakesAPathCheaper() {
        Solver solver = Solving.solver(settings -> settings.algorithm(Algorithm.ROWS)
                .improve(Duration.ofHours(1))
                .maxNodes(3_000_000)
                .threads(1));
        assertThat(DEAR_SIX.cost(path(solver, DEAR_SIX))).isLessThan(1000);
    }

    @ParameterizedTest
    @CsvSource({"20, 200000000", "44, 30000000"})
    void oneTileAmongAlikeOnesTakesLittleWork(int side, long memory) {
        Size size = new Size(side, side);
        List<String> cells = new ArrayList<>(Collections.nCopies(size.cells(), "b"));
        cells.set(0, "a");
        cells.set(size.cells() - 1, "_");
        LooseGoal goal = new LooseGoal(size, List.copyOf(cells));
        Collections.swap(cells, 0, size.cells() / 2 + side / 2);
        Problem problem = Problem.of(new LoosePuzzle(labelled(size, cells), goal));
        SearchResult result =
                Solving.solver(settings -> settings.maxMemory(memory)).solve(problem);
        assertThat(result.stopped()).isEmpty();
        // The blank goes to the tile, takes three moves for each of its steps, and goes back.
        assertThat(result.length().orElseThrow()).isLessThan(7 * side);
        assertThat(result.statistics().orElseThrow().generated()).isLessThan(2_000_000);
    }

    @ParameterizedTest
    @CsvSource({"3x3, 1", "3x3, 100000", "4x4, 1", "5x5, 1", "5x5, 2000000", "10x10, 1"})
    void tooLittleMemoryNeverTakesThePathAway(String shape, long memory) {
        Puzzle puzzle = Solving.randomPuzzle(Size.parse(shape), new Random(1));
        LabelledBoard start = LabelledBoard.parse(puzzle.start().toString());
        LabelledBoard goal = LabelledBoard.parse(puzzle.goal().toString());
        Solver solver = Solving.solver(settings -> settings.maxMemory(memory).maxNodes(2_000_000));
        path(solver, Problem.of(puzzle));
        path(solver, Problem.of(puzzle).withMetric(Metric.MULTI));
        path(solver, Problem.of(puzzle).withCosts(Costs.TILE_NUMBER));
        path(solver, Problem.of(new LoosePuzzle(start, LooseGoal.firstRow(goal))));
        path(solver, Problem.of(new LoosePuzzle(start, LooseGoal.fringe(goal))));
    }

    @Test
    void aProofThatFillsTheMemoryGivesWayToALeanerOne() {
        Problem hardest = Problem.of(Puzzle.of(Board.parse("8 6 7/2 5 4/3 0 1"), Goal.STANDARD));
        SearchResult result =
                Solving.solver(settings -> settings.maxMemory(100_000)).solve(hardest);
        assertThat(result.optimal()).isTrue();
        assertThat(result.length()).hasValue(31);
    }

    @Test
    void aWeightDoesNotReachTheSearchesThatImprove() {
        Problem hardest = Problem.of(Puzzle.of(Board.parse("8 6 7/2 5 4/3 0 1"), Goal.STANDARD));
        Solver solver = Solving.solver(
                settings -> settings.weight(2).improve(Duration.ofHours(1)).maxNodes(100_000));
        assertThat(solver.solve(hardest).optimal()).isTrue();
    }

    @Test
    void everyCheapestPathIsListedThoughCheapDetoursAreCountless() {
        Rules rules = new Rules(3, "12345678_", false, (tile, move) -> tile == '2' || tile == '5' ? 30 : 1);
        Problem problem = rules.problem("48671_325").withCosts(Costs.ofLabels(Map.of("2", 30, "5", 30)));
        List<Moves> paths = new ArrayList<>();
        Solving.solver(settings -> settings.optimal(true).maxNodes(2_000_000)).forEachShortestPath(problem, paths::add);
        Rules.Cheapest cheapest = rules.cheapest("48671_325");
        assertThat(paths)
                .hasSize((int) cheapest.paths())
                .doesNotHaveDuplicates()
                .allMatch(path -> rules.price("48671_325", path.toString()) == cheapest.cost());
    }

    private static LabelledBoard labelled(Size size, List<String> cells) {
        return LabelledBoard.parse(new LooseGoal(size, cells).toString());
    }

    private static Moves path(Solver solver, Problem problem) {
        Moves path = solver.solve(problem).moves().orElseThrow();
        assertThat(problem.solvedBy(path)).isTrue();
        return path;
    }
}
