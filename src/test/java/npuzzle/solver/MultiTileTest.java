package npuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import npuzzle.Oracle;
import npuzzle.RulesOracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Metric;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.feedback.Limit;
import npuzzle.feedback.Listener;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MultiTileTest {
    /** Rosetta Code's board, whose published length is 31. */
    private static final Puzzle HARD = Puzzle.of(Board.parse("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2"), Goal.STANDARD);

    @ParameterizedTest
    @CsvSource({
        "2x2, 99", "3x2, 99", "2x3, 99", "4x2, 14", "3x3, 12", "2x5, 11", "4x3, 9", "3x4, 9", "7x2, 7", "5x3, 7",
        "4x4, 8", "2x8, 7"
    })
    void lengthsAreThoseOfBreadthFirstSearchForTheBlankInEveryCell(String shape, int radius) {
        Size size = Size.parse(shape);
        Solver solver = Solving.solver(settings -> settings);
        Random random = new Random(1);
        for (int blank = 0; blank < size.cells(); blank++) {
            Board goal = Oracle.shuffled(size, random);
            while (goal.blank() != blank) {
                goal = Oracle.shuffled(size, random);
            }
            Map<Board, Integer> distances = RulesOracle.multiTileDistances(goal, radius);
            List<Board> boards = new ArrayList<>(distances.keySet());
            for (int i = 0; i < boards.size(); i += 1 + i / 4) {
                SearchResult result = solved(solver, new Puzzle(boards.get(i), goal));
                assertThat(result.length()).hasValue(distances.get(boards.get(i)));
                assertThat(result.optimal()).isTrue();
            }
        }
    }

    @Test
    void theMovesDependOnNeitherThreadsNorTables() {
        Solver warm = Solving.solver(settings -> settings.threads(1));
        Random random = new Random(2);
        for (int i = 0; i < 6; i++) {
            Puzzle puzzle = Solving.randomPuzzle(new Size(4, 3), random);
            assertThat(solved(Solving.solver(settings -> settings.threads(3)), puzzle)
                            .moves()
                            .orElseThrow())
                    .isEqualTo(solved(warm, puzzle).moves().orElseThrow());
        }
    }

    @Test
    void anEasyBoardOrdersNoLargeTable() {
        List<String> notes = new CopyOnWriteArrayList<>();
        Solver solver = Solving.solver(settings -> settings.listener(new Listener() {
            @Override
            public void note(String message) {
                notes.add(message);
            }
        }));
        Board goal = HARD.goal();
        assertThat(solved(solver, new Puzzle(Oracle.replay(goal, "LLLUURRDLUURRDDLUULLDDRDRUULD"), goal))
                        .optimal())
                .isTrue();
        assertThat(notes).isEmpty();
    }

    @Test
    void aPublishedLengthIsFoundUnderSmallTables() {
        SearchResult result = Solving.solver(settings -> settings.maxMemory(40L << 20))
                .solve(Problem.of(HARD).withMetric(Metric.MULTI));
        assertThat(result.length()).hasValue(31);
        assertThat(result.optimal()).isTrue();
    }

    @Test
    void aLimitLeavesATrueBoundAndAPath() {
        SearchResult counted = Solving.solver(settings -> settings.maxNodes(5000))
                .solve(Problem.of(HARD).withMetric(Metric.MULTI));
        assertThat(counted.moves()).isPresent();
        assertThat(counted.stopped()).hasValue(Limit.NODES);
        assertThat(counted.lowerBound()).isBetween(15L, 31L);

        SearchResult hurried = solved(Solving.solver(settings -> settings.timeLimit(Duration.ofMillis(1))), HARD);
        assertThat(hurried.stopped()).hasValue(Limit.TIME);
        assertThat(hurried.lowerBound()).isLessThanOrEqualTo(31);

        Solver strict = Solving.solver(settings -> settings.optimal(true).timeLimit(Duration.ofMillis(1)));
        assertThat(strict.solve(Problem.of(HARD).withMetric(Metric.MULTI)).moves())
                .isEmpty();
    }

    @Test
    void anInterruptEndsTheCallWithAPath() {
        Thread.currentThread().interrupt();
        SearchResult result =
                Solving.solver(settings -> settings).solve(Problem.of(HARD).withMetric(Metric.MULTI));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(result.stopped()).hasValue(Limit.INTERRUPT);
        assertThat(result.moves()).isPresent();
    }

    @Test
    void theBoundOfALargeBoardIsTrue() {
        Board goal = Goal.SPIRAL.board(new Size(5, 4));
        Solver solver = Solving.solver(settings -> settings.maxNodes(20_000));
        List<Map.Entry<Board, Integer>> near =
                new ArrayList<>(RulesOracle.multiTileDistances(goal, 6).entrySet());
        for (int i = 0; i < near.size(); i += 1 + i / 8) {
            SearchResult result = solved(solver, new Puzzle(near.get(i).getKey(), goal));
            assertThat(near.get(i).getValue())
                    .isBetween((int) result.lowerBound(), result.length().orElseThrow());
        }
    }

    @Test
    void anUnsolvableBoardIsNotSearched() {
        assertThat(Solving.solver(settings -> settings)
                        .solve(Problem.of(Puzzle.of(Board.parse("2 1/3 0"), Goal.STANDARD))
                                .withMetric(Metric.MULTI))
                        .solvable())
                .isFalse();
    }

    private static SearchResult solved(Solver solver, Puzzle puzzle) {
        SearchResult result = solver.solve(Problem.of(puzzle).withMetric(Metric.MULTI));
        String moves = result.moves().orElseThrow().toString();
        assertThat(Oracle.replay(puzzle.start(), moves)).isEqualTo(puzzle.goal());
        assertThat(result.length()).hasValue(moves.replaceAll("(.)\\1+", "$1").length());
        return result;
    }
}
