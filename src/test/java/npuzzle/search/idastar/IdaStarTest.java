package npuzzle.search.idastar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IdaStarTest {
    @Test
    void everyEightPuzzleGetsItsShortestPathInABatch() {
        Board goal = Goal.SPIRAL.board(new Size(3, 3));
        Solver solver = Solving.solver(settings -> settings.batch(true));
        assertThat(Oracle.distances(goal).entrySet())
                .allMatch(entry -> solver.solve(Problem.of(new Puzzle(entry.getKey(), goal)))
                                .moves()
                                .orElseThrow()
                                .length()
                        == entry.getValue());
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "3x2", "4x2", "2x4", "3x3", "5x2", "2x6", "3x4", "4x3", "4x4", "3x5", "6x3", "2x9"})
    void tablesGiveThePathOfManhattanDistanceForAnyGoal(String shape) {
        Random random = new Random(1);
        Solver tables = Solving.solver(settings -> settings.heuristic("pdb"));
        Solver plain = Solving.solver(settings ->
                settings.algorithm(Algorithm.IDASTAR).heuristic("manhattan").threads(1));
        Solver astar = Solving.solver(settings -> settings.heuristic("linear-conflict"));
        for (int i = 0; i < 12; i++) {
            Board goal = Oracle.shuffled(Size.parse(shape), random);
            Puzzle puzzle = new Puzzle(RandomBoards.scrambled(goal, 36, random), goal);
            Moves path = Solving.solved(tables, puzzle).moves().orElseThrow();
            assertThat(path).isEqualTo(Solving.solved(plain, puzzle).moves().orElseThrow());
            assertThat(path.length())
                    .isEqualTo(
                            Solving.solved(astar, puzzle).moves().orElseThrow().length());
        }
    }

    /** Instances 1 and 2 of Korf (1985), with their published lengths. */
    @ParameterizedTest
    @CsvSource({"14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3, 57", "13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6, 55"})
    void threadsAndTablesChangeNoMove(String board, int shortest) {
        Puzzle puzzle = Puzzle.of(Board.parse(board), Goal.BLANK_FIRST);
        Moves path = Solving.solved(Solving.solver(settings -> settings.threads(1)), puzzle)
                .moves()
                .orElseThrow();
        assertThat(path.length()).isEqualTo(shortest);
        for (String heuristic : List.of("auto", "pdb", "linear-conflict")) {
            assertThat(Solving.solved(
                                    Solving.solver(settings -> settings.algorithm(Algorithm.IDASTAR)
                                            .heuristic(heuristic)
                                            .threads(5)),
                                    puzzle)
                            .moves()
                            .orElseThrow())
                    .isEqualTo(path);
        }
    }

    @Test
    void everyShortestPathIsListedOnce() {
        Board goal = Goal.STANDARD.board(new Size(3, 3));
        Map<Board, Integer> distances = Oracle.distances(goal);
        Map<Board, Integer> counts = new HashMap<>();
        distances.forEach((board, distance) -> counts.put(
                board,
                distance == 0
                        ? 1
                        : Oracle.neighbours(board).stream()
                                .filter(next -> distances.get(next) < distance)
                                .mapToInt(counts::get)
                                .sum()));
        for (Board start : Stream.concat(
                        Stream.of(goal, Board.parse("8 6 7/2 5 4/3 0 1")), Oracle.sample(goal, 30).stream())
                .toList()) {
            List<Moves> paths = new ArrayList<>();
            Solving.solver(settings -> settings.optimal(true))
                    .forEachShortestPath(Problem.of(new Puzzle(start, goal)), paths::add);
            assertThat(paths)
                    .hasSize(counts.get(start))
                    .doesNotHaveDuplicates()
                    .allMatch(path -> path.length() == distances.get(start)
                            && goal.equals(Oracle.replay(start, path.toString())));
        }
    }
}
