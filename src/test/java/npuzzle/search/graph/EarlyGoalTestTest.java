package npuzzle.search.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.solver.Algorithm;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EarlyGoalTestTest {
    private static final Board GOAL = Goal.STANDARD.board(new Size(3, 2));

    @ParameterizedTest
    @EnumSource(names = {"BFS", "DFS"})
    void theSearchEndsWithTheExpansionThatGeneratesTheGoal(Algorithm algorithm) {
        Solver solver = Solving.solver(settings -> settings.algorithm(algorithm).earlyGoalTest());
        for (Board start : Oracle.distances(GOAL).keySet()) {
            SearchResult result = Solving.solved(solver, new Puzzle(start, GOAL));
            assertThat(result.statistics().orElseThrow().expanded()).isEqualTo(expansions(start, algorithm));
            if (algorithm == Algorithm.BFS) {
                assertThat(result.length()).hasValue(Oracle.distances(GOAL).get(start));
                assertThat(result.optimal()).isTrue();
            }
        }
    }

    @Test
    void aDepthLimitStillHolds() {
        Solver solver = Solving.solver(
                settings -> settings.algorithm(Algorithm.DFS).earlyGoalTest().depthLimit(9));
        Oracle.distances(GOAL)
                .forEach((start, distance) -> assertThat(solver.solve(Problem.of(new Puzzle(start, GOAL)))
                                .moves()
                                .isPresent())
                        .isEqualTo(distance <= 9));
    }

    private static int expansions(Board start, Algorithm algorithm) {
        Deque<Board> frontier = new ArrayDeque<>(List.of(start));
        Set<Board> seen = new HashSet<>(frontier);
        int expansions = 0;
        for (; !seen.contains(GOAL); expansions++) {
            Board board = algorithm == Algorithm.BFS ? frontier.removeFirst() : frontier.removeLast();
            List<Board> children = new ArrayList<>(Oracle.neighbours(board));
            if (algorithm == Algorithm.DFS) {
                Collections.reverse(children);
            }
            children.stream().filter(seen::add).forEach(frontier::add);
        }
        return expansions;
    }
}
