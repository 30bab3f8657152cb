package npuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import npuzzle.Rules;
import npuzzle.RulesOracle;
import npuzzle.Solving;
import npuzzle.board.Costs;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.feedback.SearchEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every engine under every mix of rules, against Dijkstra's algorithm. */
class CombinedRulesTest {
    /** A width, the tiles as the goal has them, and the goal. */
    private static final List<String> PUZZLES = List.of(
            "3 12345678_ 12345678_",
            "2 12_345 12_345",
            "3 12345678_ 123******",
            "3 1234_5678 *2*4_5*7*",
            "3 12345_ 1234**",
            "3 1232_4314 1232_4314",
            "3 12341_ 12341_",
            "4 1122334_ 1122****",
            "4 123456789999999_ 1234************",
            "2 123_ ****");

    /** The goals that leave only one board within reach, as two alike tiles do. */
    private static final Set<String> ONE_GOAL_BOARD = Set.of("12345678_", "12_345", "12341_");

    /** These find the fewest moves, whatever they cost. */
    private static final Set<Algorithm> COUNTING_MOVES = Set.of(Algorithm.BFS, Algorithm.IDS, Algorithm.BIDIRECTIONAL);

    private record Case(Rules rules, String start, Problem problem, Rules.Cheapest cheapest) {}

    private static final List<Case> CASES = cases();

    private static List<Case> cases() {
        Random random = new Random(1);
        List<Case> cases = new ArrayList<>();
        for (String puzzle : PUZZLES) {
            String[] words = puzzle.split(" ", -1);
            int width = Integer.parseInt(words[0]);
            Map<Move, Integer> byMove = new EnumMap<>(Move.class);
            List.of(Move.values()).forEach(move -> byMove.put(move, 2 + random.nextInt(4)));
            Map<String, Integer> byLabel = Map.of("1", 1 + random.nextInt(4), "3", 2 + random.nextInt(3));
            Map<Rules, UnaryOperator<Problem>> mixes = new LinkedHashMap<>();
            mixes.put(new Rules(width, words[2], false), problem -> problem);
            mixes.put(new Rules(width, words[2], true), problem -> problem);
            mixes.put(
                    new Rules(width, words[2], false, (tile, move) -> tile - '0'),
                    problem -> problem.withCosts(Costs.TILE_NUMBER));
            mixes.put(
                    new Rules(
                            width,
                            words[2],
                            false,
                            (tile, move) ->
                                    byMove.get(Moves.parse(move.toString()).get(0))),
                    problem -> problem.withCosts(Costs.ofDirections(byMove)));
            mixes.put(
                    new Rules(width, words[2], false, (tile, move) -> byLabel.getOrDefault(tile.toString(), 1)),
                    problem -> problem.withCosts(Costs.ofLabels(byLabel)));
            mixes.forEach((rules, withCosts) -> {
                for (int moves : new int[] {0, 3, 9, 11, 12}) {
                    String start = rules.walk(words[1], moves, random);
                    cases.add(new Case(rules, start, withCosts.apply(rules.problem(start)), rules.cheapest(start)));
                }
            });
        }
        return cases;
    }

    @ParameterizedTest
    @CsvSource({
        "AUTO, auto",
        "ASTAR, zero",
        "ASTAR, misplaced",
        "ASTAR, manhattan",
        "IDASTAR, auto",
        "IDASTAR, zero",
        "IDASTAR, misplaced",
        "IDASTAR, manhattan",
        "UCS, auto",
        "BFS, auto",
        "IDS, auto",
        "RBFS, auto",
        "RBFS, misplaced",
        "BIDIRECTIONAL, auto"
    })
    void aSearchThatProvesFindsTheLeastCost(Algorithm algorithm, String heuristic) {
        Solver solver = Solving.solver(settings -> settings.algorithm(algorithm).heuristic(heuristic));
        for (Case each : CASES) {
            if (algorithm == Algorithm.BIDIRECTIONAL && each.rules().goal().contains("*")) {
                continue;
            }
            SearchResult result = checked(each, solver.solve(each.problem()));
            if (each.problem().hasCosts() && COUNTING_MOVES.contains(algorithm)) {
                Rules unpriced = new Rules(each.rules().width(), each.rules().goal(), false);
                assertThat(result.length())
                        .hasValue((int) unpriced.cheapest(each.start()).cost());
            } else {
                assertThat(result.optimal()).as("%s", each).isTrue();
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GREEDY", "DFS", "BEAM", "ROWS"})
    void anyOtherSearchFindsAPathAndATrueBound(Algorithm algorithm) {
        Solver solver = Solving.solver(settings -> settings.algorithm(algorithm));
        for (Case each : CASES) {
            if (algorithm != Algorithm.DFS || each.start().length() <= 8) {
                checked(each, solver.solve(each.problem()));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ASTAR", "IDASTAR", "RBFS"})
    void aWeightBoundsTheCost(Algorithm algorithm) {
        Solver solver = Solving.solver(settings -> settings.algorithm(algorithm).weight(1.7));
        for (Case each : CASES) {
            assertThat((double)
                            checked(each, solver.solve(each.problem())).cost().orElseThrow())
                    .isLessThanOrEqualTo(1.7 * (double) each.cheapest().cost());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"linear-conflict", "euclidean", "gaschnig", "walking-distance", "pdb"})
    void anotherHeuristicIsAdaptedOrSaysWhyNot(String heuristic) {
        Solver solver = Solving.solver(settings -> settings.heuristic(heuristic));
        for (Case each : CASES) {
            if (ONE_GOAL_BOARD.contains(each.rules().goal())) {
                assertThat(checked(each, solver.solve(each.problem())).optimal())
                        .isTrue();
            } else {
                assertThatThrownBy(() -> solver.solve(each.problem()))
                        .isInstanceOf(IllegalArgumentException.class)
                        .hasMessageContaining("'" + heuristic + "' needs one goal cell for each tile");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "manhattan"})
    void everyCheapestPathIsListedOnce(String heuristic) {
        Solver solver = Solving.solver(settings -> settings.optimal(true).heuristic(heuristic));
        for (Case each : CASES) {
            List<Moves> paths = new ArrayList<>();
            checked(each, solver.forEachShortestPath(each.problem(), paths::add));
            assertThat(paths)
                    .as("%s", each)
                    .hasSize((int) each.cheapest().paths())
                    .doesNotHaveDuplicates()
                    .allMatch(path -> each.rules().price(each.start(), path.toString())
                            == each.cheapest().cost());
        }
    }

    @Test
    void aGivenPathIsImprovedToACheapestOne() {
        Solver rows = Solving.solver(settings -> settings.algorithm(Algorithm.ROWS));
        Solver improving =
                Solving.solver(settings -> settings.algorithm(Algorithm.ROWS).improve(Duration.ofHours(1)));
        for (Case each : CASES) {
            if (each.problem().hasCosts() && each.start().length() > 9) {
                continue; // A path on a larger board may never be proved, so it would be improved for the whole hour.
            }
            Moves given = rows.solve(each.problem()).moves().orElseThrow();
            assertThat(checked(each, improving.solveFrom(each.problem(), given)).optimal())
                    .as("%s", each)
                    .isTrue();
        }
    }

    @Test
    void anyDeadlineGivesAPath() {
        for (boolean batch : List.of(false, true)) {
            Solver solver = Solving.solver(settings -> settings.batch(batch).timeLimit(Duration.ofNanos(1)));
            CASES.forEach(each -> checked(each, solver.solve(each.problem())));
        }
    }

    /** Breadth-first search meets each board of labels once, and tiles that the goal does not name stay apart. */
    @ParameterizedTest
    @CsvSource({"1123_4, 4_3211, 360", "12345_, 54_***, 360", "111_22, 22_111, 60"})
    void aTraceTakesTilesAsAlikeOnlyIfTheirLabelsAreEqual(String start, String goal, int boards) {
        Problem problem = new Rules(3, goal, false).problem(start);
        List<String> reached = new ArrayList<>();
        Solving.solver(settings -> settings.algorithm(Algorithm.BFS)).trace(problem, event -> {
            if (event.kind() == SearchEvent.Kind.NEW) {
                reached.add(problem.text(event.board()).replaceAll("[ /]", ""));
            }
        });
        assertThat(reached)
                .doesNotHaveDuplicates()
                .hasSizeBetween(20, boards)
                .isSubsetOf(RulesOracle.arrangements(start));
    }

    @Test
    void bidirectionalSearchRefusesAPartialGoal() {
        assertThatThrownBy(() -> Solving.solver(settings -> settings.algorithm(Algorithm.BIDIRECTIONAL))
                        .solve(new Rules(3, "12****", false).problem("54_321")))
                .hasMessageContaining("a goal without '*'");
    }

    @Test
    void theFirstRowOfA4x4BoardIsProvedInPushes() {
        Rules rules = new Rules(4, "abcd************", true);
        SearchResult result = Solving.solver(settings -> settings).solve(rules.problem("_efghijklmnodcba"));
        assertThat(result.optimal()).isTrue();
        assertThat(result.cost()).hasValue(rules.cheapest("_xxxxxxxxxxxdcba").cost());
    }

    /** Any result must have a path at its true price, and a true lower bound. */
    private static SearchResult checked(Case each, SearchResult result) {
        long price =
                each.rules().price(each.start(), result.moves().orElseThrow().toString());
        assertThat(result.cost()).as("%s", each).hasValue(price);
        assertThat(each.cheapest().cost()).as("%s", each).isBetween(result.lowerBound(), price);
        return result;
    }
}
