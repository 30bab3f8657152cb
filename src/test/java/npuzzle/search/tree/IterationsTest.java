package npuzzle.search.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.feedback.IterationCounts;
import npuzzle.solver.Algorithm;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Solver;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Iterative deepening and the textbook's IDA*, pass by pass. */
class IterationsTest {
    private static final Board GOAL = Board.parse("1 2 3/8 0 4/7 6 5");

    private static final Solver TEXTBOOK_IDA_STAR = Solving.solver(
            settings -> settings.noAutomaton().heuristic("manhattan").threads(1));

    private long expanded;
    private long generated;

    @ParameterizedTest
    @ValueSource(strings = {"UDLR", "LURD"})
    void iterativeDeepeningIsThePlainRecursion(String letters) {
        List<Move> order =
                IntStream.range(0, 4).mapToObj(Moves.parse(letters)::get).toList();
        Solver solver =
                Solving.solver(settings -> settings.algorithm(Algorithm.IDS).order(order));
        List<Board> near = List.copyOf(Oracle.distances(GOAL, 13).keySet());
        for (int i = 0; i < near.size(); i += 97) {
            SearchResult outcome = solver.solve(Problem.of(new Puzzle(near.get(i), GOAL)));
            List<IterationCounts> passes = new ArrayList<>();
            String path = null;
            for (int limit = 0; path == null; limit++) {
                expanded = 0;
                generated = 0;
                path = visit(near.get(i), null, "", limit, letters);
                passes.add(new IterationCounts(limit, expanded, generated));
            }
            assertThat(outcome.statistics().orElseThrow().iterations()).isEqualTo(passes);
            assertThat(outcome.moves().orElseThrow()).hasToString(path);
        }
    }

    /** Instances 12, 79 and 55 of Korf (1985), who counts the start as a node. */
    @ParameterizedTest
    @CsvSource({
        "14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15, 45, 546344",
        "0 1 9 7/11 13 5 3/14 12 4 2/8 6 10 15, 42, 540860",
        "13 8 14 3/9 1 0 7/15 5 4 10/12 2 6 11, 41, 927212"
    })
    void idaStarGeneratesKorfsCounts(String start, int length, long published) {
        Puzzle puzzle = Puzzle.of(Board.parse(start), Goal.BLANK_FIRST);
        SearchResult outcome = TEXTBOOK_IDA_STAR.solve(Problem.of(puzzle));
        assertThat(outcome.statistics().orElseThrow().generated()).isEqualTo(published - 1);
        assertThat(outcome.statistics().orElseThrow().iterations().stream()
                        .mapToLong(IterationCounts::generated)
                        .sum())
                .isEqualTo(published - 1);
        assertThat(outcome.statistics().orElseThrow().iterations().stream().map(IterationCounts::bound))
                .containsExactlyElementsOf(
                        IntStream.iterate(Oracle.manhattan(puzzle.start(), puzzle.goal()), f -> f <= length, f -> f + 2)
                                .boxed()
                                .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"euclidean", "gaschnig", "walking-distance"})
    void idaStarIsShortestUnderHeuristicsThatIgnoreParity(String heuristic) {
        Solver solver =
                Solving.solver(settings -> settings.algorithm(Algorithm.IDASTAR).heuristic(heuristic));
        for (Board start : Oracle.sample(GOAL, 20)) {
            assertThat(Solving.solved(solver, new Puzzle(start, GOAL))
                            .moves()
                            .orElseThrow()
                            .length())
                    .isEqualTo(Oracle.distances(GOAL).get(start));
        }
    }

    private String visit(Board board, Board parent, String path, int limit, String order) {
        if (board.equals(GOAL)) {
            return path;
        }
        if (path.length() == limit) {
            return null;
        }
        expanded++;
        for (int i = 0; i < order.length(); i++) {
            char move = order.charAt(i);
            Board child = Oracle.replay(board, String.valueOf(move));
            if (child != null && !child.equals(parent)) {
                generated++;
                String found = visit(child, board, path + move, limit, order);
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }
}
