package npuzzle.search.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import npuzzle.Oracle;
import npuzzle.Rules;
import npuzzle.RulesOracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Costs;
import npuzzle.board.Goal;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.feedback.Limit;
import npuzzle.solver.Algorithm;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LocalSearchTest {
    private static final Board GOAL = Goal.STANDARD.board(new Size(3, 3));
    private static final List<Board> NEAR =
            List.copyOf(Oracle.distances(GOAL, 11).keySet());
    private static final Problem HARDEST = problem(Board.parse("8 6 7/2 5 4/3 0 1"));

    @ParameterizedTest
    @ValueSource(strings = {"UDLR", "RLDU"})
    void hillClimbingTakesTheFirstOfTheBestChildren(String order) {
        Moves moves = Moves.parse(order);
        List<Move> named = IntStream.range(0, 4).mapToObj(moves::get).toList();
        Solver solver = Solving.solver(
                settings -> settings.algorithm(Algorithm.HILL_CLIMBING).order(named));
        for (Board start : NEAR) {
            SearchResult result = solver.solve(problem(start));
            Optional<String> expected = climb(start, order);
            assertThat(result.moves().map(Moves::toString)).isEqualTo(expected);
            assertThat(result.stopped()).isEqualTo(expected.isEmpty() ? Optional.of(Limit.STUCK) : Optional.empty());
        }
    }

    /** From here one child leads down to the goal, and the other to a local minimum. */
    @Test
    void firstChoiceGoesOnlyDownhillAndTheSeedPicksTheWay() {
        Board start = NEAR.stream()
                .filter(board ->
                        climb(board, "UDLR").isEmpty() && climb(board, "RLDU").isPresent())
                .findFirst()
                .orElseThrow();
        List<Integer> lengths = IntStream.range(0, 40)
                .mapToObj(seed -> solve(Algorithm.FIRST_CHOICE, settings -> settings.seed(seed), problem(start)))
                .map(result -> result.length().orElse(-1))
                .toList();
        assertThat(lengths).containsOnly(-1, Oracle.manhattan(start, GOAL));
    }

    @ParameterizedTest
    @EnumSource(names = {"HILL_CLIMBING", "FIRST_CHOICE", "ANNEALING"})
    void aPathHasNoLoopUnderAnyRules(Algorithm algorithm) {
        Random random = new Random(1);
        Solver solver = Solving.solver(settings -> persistent(settings, algorithm));
        for (String goal : List.of("12345_", "12341_", "123***", "*2*4*_")) {
            for (Rules rules : List.of(
                    new Rules(3, goal, false),
                    new Rules(3, goal, true),
                    new Rules(3, goal, false, (tile, move) -> tile - '0'))) {
                String start = rules.walk(goal.contains("*") ? "12345_" : goal, 14, random);
                Problem problem = rules.cost().applyAsInt('2', 'U') == 1
                        ? rules.problem(start)
                        : rules.problem(start).withCosts(Costs.TILE_NUMBER);
                SearchResult result = solver.solve(problem);
                String path = result.moves().orElseThrow().toString();
                assertThat(result.cost()).hasValue(rules.price(start, path));
                assertThat(result.lowerBound())
                        .isLessThanOrEqualTo(rules.cheapest(start).cost());
                List<String> boards = new ArrayList<>();
                for (int end = 0; end <= path.length(); end++) {
                    boolean amidAPush = rules.pushes()
                            && end > 0
                            && end < path.length()
                            && path.charAt(end) == path.charAt(end - 1);
                    if (!amidAPush) {
                        boards.add(RulesOracle.replay(3, start, path.substring(0, end)));
                    }
                }
                assertThat(boards).doesNotHaveDuplicates();
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"HILL_CLIMBING", "FIRST_CHOICE", "ANNEALING"})
    void thePathDependsOnTheSeedAlone(Algorithm algorithm) {
        Solver solver =
                Solving.solver(settings -> persistent(settings, algorithm).seed(1));
        Moves path = solver.solve(HARDEST).moves().orElseThrow();
        assertThat(solver.solve(HARDEST).moves()).hasValue(path);
        assertThat(solve(algorithm, settings -> persistent(settings, algorithm).seed(2), HARDEST)
                        .moves()
                        .orElseThrow())
                .isNotEqualTo(path);
    }

    /** With h = 0 everywhere each climb is stuck after one expansion, and each restart adds its random moves. */
    @Test
    void aClimbRestartsAsOftenAsAsked() {
        SearchResult result = solve(
                Algorithm.HILL_CLIMBING, settings -> settings.heuristic("zero").restarts(1), HARDEST);
        assertThat(result.stopped()).hasValue(Limit.STUCK);
        assertThat(result.statistics().orElseThrow().expanded()).isBetween(2L + 8, 2L + 12);
    }

    @Test
    void annealingEndsAtItsNodesOrItsMemory() {
        Board goal = Goal.STANDARD.board(new Size(8, 8));
        Problem large = Problem.of(new Puzzle(RandomBoards.solvable(goal, new Random(1)), goal));
        SearchResult usual = solve(Algorithm.ANNEALING, settings -> settings, large);
        assertThat(usual.stopped()).hasValue(Limit.NODES);
        assertThat(usual.statistics().orElseThrow().generated()).isEqualTo(1_000_000);
        assertThat(solve(Algorithm.ANNEALING, settings -> settings.maxNodes(1_000_001), large)
                        .statistics()
                        .orElseThrow()
                        .generated())
                .isEqualTo(1_000_001);
        assertThat(solve(Algorithm.ANNEALING, settings -> settings.maxMemory(10_000), large)
                        .stopped())
                .hasValue(Limit.MEMORY);
    }

    /** Under the heuristic zero every move is taken, which makes a random walk. */
    @Test
    void annealingSolvesFarMoreThanARandomWalk() {
        assertThat(annealed("manhattan")).isGreaterThan(20 + annealed("zero"));
    }

    private static long annealed(String heuristic) {
        Solver solver = Solving.solver(settings ->
                settings.algorithm(Algorithm.ANNEALING).heuristic(heuristic).maxNodes(30_000));
        return Oracle.sample(GOAL, 40).stream()
                .filter(start -> solver.solve(problem(start)).moves().isPresent())
                .count();
    }

    private static Optional<String> climb(Board start, String order) {
        String path = "";
        for (Board board = start; !board.equals(GOAL); board = Oracle.replay(start, path)) {
            Board parent = board;
            String best = order.chars()
                    .mapToObj(Character::toString)
                    .filter(move -> Oracle.replay(parent, move) != null)
                    .min(Comparator.comparingInt(move -> Oracle.manhattan(Oracle.replay(parent, move), GOAL)))
                    .orElseThrow();
            if (Oracle.manhattan(Oracle.replay(board, best), GOAL) >= Oracle.manhattan(board, GOAL)) {
                return Optional.empty();
            }
            path += best;
        }
        return Optional.of(path);
    }

    private static Settings.Builder persistent(Settings.Builder settings, Algorithm algorithm) {
        return algorithm == Algorithm.ANNEALING
                ? settings.algorithm(algorithm)
                : settings.algorithm(algorithm).restarts(1_000_000);
    }

    private static SearchResult solve(Algorithm algorithm, UnaryOperator<Settings.Builder> choices, Problem problem) {
        return Solving.solver(settings -> choices.apply(settings.algorithm(algorithm)))
                .solve(problem);
    }

    private static Problem problem(Board start) {
        return Problem.of(new Puzzle(start, GOAL));
    }
}
