package npuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import npuzzle.Oracle;
import npuzzle.Rules;
import npuzzle.RulesOracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Costs;
import npuzzle.board.Goal;
import npuzzle.board.Metric;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.feedback.Limit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DistancesTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource({"AUTO, true", "AUTO, false", "ASTAR, false", "IDASTAR, false", "RBFS, false", "BFS, false"})
    void theBestMovesAreThoseThatBreadthFirstSearchFindsNearer(Algorithm algorithm, boolean batch) {
        Board goal = Goal.STANDARD.board(new Size(3, 2));
        Map<Board, Integer> known = Oracle.distances(goal);
        Distances distances =
                distances(settings -> settings.algorithm(algorithm).batch(batch));
        known.forEach((board, distance) -> assertThat(
                        distances.bestMoves(Problem.of(new Puzzle(board, goal))).moves())
                .as("%s", board)
                .containsExactlyElementsOf(Stream.of(Move.values())
                        .filter(move -> board.allows(move) && known.get(board.after(move)) < distance)
                        .toList()));
    }

    @ParameterizedTest
    @CsvSource({
        "abcde_, abcde_, false, 7",
        "abcde_, ab****, false, 1",
        "aabbc_, *a*_b*, false, 3",
        "abcde_, abcde_, true, 1",
        "aabcd_, a*b***, true, 1"
    })
    void underOtherRulesEachDistanceAndBestMoveIsDijkstras(String tiles, String goal, boolean pushes, int costOfA) {
        Rules rules = new Rules(3, goal, pushes, (tile, move) -> tile == 'a' ? costOfA : 1);
        Distances distances = distances(settings -> settings);
        for (int trial = 0; trial < 30; trial++) {
            String board = rules.walk(tiles, 5 + trial, random);
            Problem problem =
                    pushes ? rules.problem(board) : rules.problem(board).withCosts(Costs.parse("a=" + costOfA));
            List<Distances.Stage> stages = distances.along(problem, wander(problem.start()));
            assertThat(stages).hasSizeGreaterThan(1);
            if (!pushes) {
                assertThat(distances.bestMoves(problem).moves())
                        .as(board)
                        .containsExactlyElementsOf(bestMoves(rules, board));
            }
            for (Distances.Stage stage : stages) {
                board = RulesOracle.replay(3, board, stage.step().toString());
                assertThat(stage.result().cost())
                        .as(board)
                        .hasValue(rules.cheapest(board).cost());
            }
        }
    }

    @Test
    void aLimitThatComesAfterTheFirstPathLeavesNoHalfAnswer() {
        Problem problem = Problem.of(Puzzle.of(Board.parse("8 6 7/2 5 4/3 0 1"), Goal.STANDARD));
        long nodes = Solving.solver(settings -> settings.optimal(true))
                .solve(problem)
                .statistics()
                .orElseThrow()
                .generated();
        Distances.BestMoves best =
                distances(settings -> settings.maxNodes(nodes + 10)).bestMoves(problem);
        assertThat(best.result().stopped()).contains(Limit.NODES);
        assertThat(best.result().lowerBound()).isEqualTo(31);
        assertThat(best.result().moves()).isEmpty();
        assertThat(best.moves()).isEmpty();
    }

    @Test
    void pushesAndUnprovedSettingsAreRefused() {
        Problem pushes =
                Problem.of(Puzzle.of(Board.parse("1 2/0 3"), Goal.STANDARD)).withMetric(Metric.MULTI);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> distances(settings -> settings).bestMoves(pushes));
        assertThatIllegalArgumentException().isThrownBy(() -> new Distances(Solving.solver(settings -> settings)));
    }

    private static List<Move> bestMoves(Rules rules, String board) {
        List<Move> best = new ArrayList<>();
        for (Move move : Move.values()) {
            String next = RulesOracle.replay(3, board, "" + move.letter());
            int cost = next == null ? 0 : rules.cost().applyAsInt(next.charAt(board.indexOf('_')), move.letter());
            if (next != null
                    && cost + rules.cheapest(next).cost()
                            == rules.cheapest(board).cost()) {
                best.add(move);
            }
        }
        return best;
    }

    private Moves wander(Board start) {
        Moves.Builder moves = new Moves.Builder();
        for (Board board = start; moves.length() < 12; ) {
            Move move = Move.values()[random.nextInt(4)];
            if (board.allows(move)) {
                board = board.after(move);
                moves.add(move);
            }
        }
        return moves.build();
    }

    private static Distances distances(UnaryOperator<Settings.Builder> choices) {
        return new Distances(Solving.solver(settings -> choices.apply(settings).optimal(true)));
    }
}
