package npuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import npuzzle.Oracle;
import npuzzle.Rules;
import npuzzle.RulesOracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Costs;
import npuzzle.board.Goal;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.feedback.Limit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CostsTest {
    /** A course's "expense 8-puzzle", whose published answer has 12 moves and costs 63. */
    private static final Problem EXPENSE = Problem.of(Puzzle.of(Board.parse("2 3 6/1 0 7/4 8 5"), Goal.STANDARD));

    @ParameterizedTest
    @CsvSource({
        "3, 12345_, AUTO",
        "2, 12_345, ASTAR",
        "3, 1231_2, UCS",
        "2, 123_, IDASTAR",
        "3, 12345_, IDASTAR",
        "3, 12_312, RBFS"
    })
    void everyBoardOfASmallSizeGetsTheCostOfDijkstrasAlgorithm(int width, String goal, Algorithm algorithm) {
        Random random = new Random(goal.hashCode());
        Map<String, Integer> byLabel =
                Map.of("1", 2 + random.nextInt(20), "2", 2 + random.nextInt(20), "3", 2 + random.nextInt(20));
        Rules rules = new Rules(width, goal, false, (tile, move) -> byLabel.getOrDefault(tile.toString(), 1));
        Solver solver = Solving.solver(settings -> settings.algorithm(algorithm));
        for (String start : RulesOracle.looseDistances(width, goal, goal).keySet()) {
            SearchResult result = solver.solve(rules.problem(start).withCosts(Costs.ofLabels(byLabel)));
            assertThat(rules.price(start, result.moves().orElseThrow().toString()))
                    .isEqualTo(rules.cheapest(start).cost())
                    .isEqualTo(result.lowerBound());
        }
    }

    @Test
    void aPublishedCostIsFound() {
        SearchResult result = Solving.solver(settings -> settings).solve(EXPENSE.withCosts(Costs.parse("tile")));
        assertThat(result.length()).hasValue(12);
        assertThat(result.cost()).hasValue(63);
        assertThat(result.statistics().orElseThrow().initialEstimate()).hasValue(47);
    }

    /** The move automaton takes these two strings as alike, for they reach one board. */
    @Test
    void idaStarDoesNotSkipACheaperStringOfTheSameEffect() {
        Board solved = EXPENSE.numbered().goal();
        Problem problem = Problem.of(new Puzzle(solved, Oracle.replay(solved, "ULURDDLLUURRD")))
                .withCosts(Costs.TILE_NUMBER);
        assertThat(problem.solvedBy(Moves.parse("LUURDLDLUURDR"))).isTrue();
        assertThat(problem.cost(Moves.parse("ULURDDLLUURRD"))).isEqualTo(61);
        assertThat(Solving.solver(settings -> settings.algorithm(Algorithm.IDASTAR))
                        .solve(problem)
                        .cost())
                .hasValue(53);
    }

    @Test
    void theLargestBoardsSumsDoNotOverflow() {
        Puzzle puzzle = Solving.randomPuzzle(new Size(100, 100), new Random(1));
        Problem problem = Problem.of(puzzle).withCosts(Costs.TILE_NUMBER);
        int[] cells = puzzle.start().cells();
        int[] goalCells = puzzle.goal().cells();
        long manhattan = IntStream.range(1, cells.length)
                .mapToLong(tile -> (long) tile * puzzle.size().distance(cells[tile], goalCells[tile]))
                .sum();
        SearchResult rows =
                Solving.solver(settings -> settings.algorithm(Algorithm.ROWS)).solve(problem);
        assertThat(rows.lowerBound()).isEqualTo(manhattan).isGreaterThan(Integer.MAX_VALUE);
        assertThat(rows.cost())
                .hasValue(IntStream.of(rows.moves().orElseThrow().tilesMoved(puzzle.start()))
                        .asLongStream()
                        .sum());
        for (Algorithm algorithm : List.of(Algorithm.ASTAR, Algorithm.GREEDY, Algorithm.IDASTAR)) {
            SearchResult stopped = Solving.solver(
                            settings -> settings.algorithm(algorithm).maxNodes(200))
                    .solve(problem);
            assertThat(stopped.stopped()).hasValue(Limit.NODES);
            assertThat(stopped.lowerBound()).isEqualTo(manhattan);
        }
    }

    @Test
    @Tag("slow")
    void aLargerBoardGetsAPathThatIsProvedOnlyIfThatIsQuickOrAskedFor() {
        Board goal = Goal.STANDARD.board(new Size(4, 4));
        Problem easy = Problem.of(new Puzzle(RandomBoards.scrambled(goal, 20, new Random(1)), goal))
                .withCosts(Costs.TILE_NUMBER);
        Problem hard =
                Problem.of(Solving.randomPuzzle(new Size(5, 5), new Random(1))).withCosts(Costs.TILE_NUMBER);
        Solver solver = Solving.solver(settings -> settings);
        assertThat(solver.solve(easy).optimal()).isTrue();
        assertThat(solver.solve(hard)).matches(result -> result.moves().isPresent() && !result.optimal());
        assertThat(Solving.solver(settings -> settings.optimal(true).maxMemory(20_000))
                        .solve(easy)
                        .cost())
                .as("IDA* goes on where A* fills the memory")
                .isEqualTo(solver.solve(easy).cost());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            up=0        | from 1 to 1,000, not 0
            3=1001      | from 1 to 1,000, not 1001
            up=2,7=3    | 'up', which is no tile
            9=2         | '9', which is no tile
            0=2         | '0', which is no tile
            up=2,UP=3   | 'UP' is given two costs
            up=1.5      | 'up=1.5' is no cost
            tiles       | 'tiles' is no cost
            """, quoteCharacter = '"')
    void costsThatMakeNoSenseAreRefused(String text, String cause) {
        assertThatThrownBy(() -> EXPENSE.withCosts(Costs.parse(text)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void whatCannotWeighCostsIsRefused() {
        Problem priced = EXPENSE.withCosts(Costs.parse(" Up = 5 , left=2"));
        assertThatThrownBy(() -> priced.withMetric(Metric.MULTI)).hasMessageContaining("multi-tile");
        assertThatThrownBy(() -> Solving.solver(
                                settings -> settings.algorithm(Algorithm.BFS).optimal(true))
                        .solve(priced))
                .hasMessageContaining("not bfs");
        assertThatThrownBy(() -> new Rules(2, "abc_", false).problem("abc_").withCosts(Costs.TILE_NUMBER))
                .hasMessageContaining("'a' is not");
    }
}
