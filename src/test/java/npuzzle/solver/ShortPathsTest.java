package npuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Random;
import java.util.function.IntFunction;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShortPathsTest {
    @Test
    void rowsSolvesRandomShapesAndGoals() {
        Random random = new Random(1);
        Solver rows = Solving.solver(settings -> settings.algorithm(Algorithm.ROWS));
        for (int i = 0; i < 3000; i++) {
            int longest = i % 100 == 0 ? 40 : 7;
            Puzzle puzzle =
                    Solving.randomPuzzle(new Size(2 + random.nextInt(longest), 2 + random.nextInt(longest)), random);
            assertThat(Solving.solved(rows, puzzle).lowerBound())
                    .isEqualTo(Oracle.manhattan(puzzle.start(), puzzle.goal()));
        }
    }

    @Test
    void rowsBeatsParberrysBound() {
        Puzzle puzzle = Solving.randomPuzzle(new Size(30, 30), new Random(2));
        assertThat(Solving.solved(Solving.solver(settings -> settings.algorithm(Algorithm.ROWS)), puzzle)
                        .moves()
                        .orElseThrow()
                        .length())
                .isLessThan(8 * 30 * 30 * 30 / 3);
    }

    /** Instance 1 of Korf and Felner (2002), whose shortest path has 95 moves. */
    @Test
    void aHard24PuzzleGetsOneNearShortestPathWhateverTheThreads() {
        Puzzle puzzle = Puzzle.of(
                Board.parse("14 5 9 2 18/8 23 19 12 17/15 0 10 20 4/6 11 21 1 7/24 3 16 22 13"), Goal.BLANK_FIRST);
        SearchResult solved = Solving.solved(Solving.solver(settings -> settings.threads(1)), puzzle);
        assertThat(solved.moves().orElseThrow().length()).isBetween(95, 103);
        assertThat(solved.lowerBound()).isBetween(71L, 94L);
        assertThat(Solving.solved(Solving.solver(settings -> settings.threads(3)), puzzle)
                        .moves()
                        .orElseThrow())
                .isEqualTo(solved.moves().orElseThrow());
    }

    @Test
    void manyThreadsDoNotNarrowABeam() {
        Puzzle puzzle = Solving.randomPuzzle(new Size(7, 7), new Random(3));
        IntFunction<Moves> path = threads -> Solving.solved(
                        Solving.solver(settings -> settings.algorithm(Algorithm.BEAM)
                                .maxMemory(1 << 20)
                                .threads(threads)),
                        puzzle)
                .moves()
                .orElseThrow();
        assertThat(path.apply(64)).isEqualTo(path.apply(1));
    }

    /** A node on this board costs ten times one on a small board, so the search for a proof may not have as many. */
    @Test
    @Tag("slow")
    void aLargeBoardSpendsFewNodesOnAProof() {
        Random random = new Random(4);
        Board goal = Oracle.shuffled(new Size(100, 100), random);
        Puzzle puzzle = new Puzzle(RandomBoards.scrambled(goal, 200, random), goal);
        long beam = Solving.solved(Solving.solver(settings -> settings.algorithm(Algorithm.BEAM)), puzzle)
                .statistics()
                .orElseThrow()
                .generated();
        assertThat(Solving.solved(Solving.solver(settings -> settings), puzzle)
                        .statistics()
                        .orElseThrow()
                        .generated())
                .isLessThan(beam + 5_000_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"5x5", "2x20", "10x10", "100x100"})
    void aLightlyShuffledBoardGetsAProof(String shape) {
        Board goal = Goal.SPIRAL.board(Size.parse(shape));
        Puzzle puzzle = new Puzzle(RandomBoards.scrambled(goal, 25, new Random(4)), goal);
        SearchResult solved = Solving.solved(Solving.solver(settings -> settings), puzzle);
        assertThat(solved.optimal()).isTrue();
        assertThat(solved.moves().orElseThrow().length())
                .isEqualTo(Solving.solved(Solving.solver(settings -> settings.heuristic("manhattan")), puzzle)
                        .moves()
                        .orElseThrow()
                        .length());
    }

    @ParameterizedTest
    @ValueSource(strings = {"6x6", "3x9", "11x10"})
    void improvingShortensAPathAndKeepsItAtALimit(String shape) {
        Puzzle puzzle = Solving.randomPuzzle(Size.parse(shape), new Random(5));
        SearchResult plain = Solving.solved(Solving.solver(settings -> settings.algorithm(Algorithm.ROWS)), puzzle);
        Solver improving = Solving.solver(settings ->
                settings.algorithm(Algorithm.ROWS).improve(Duration.ofHours(1)).maxNodes(5_000_000));
        assertThat(Solving.solved(improving, puzzle).moves().orElseThrow().length())
                .isLessThan(plain.moves().orElseThrow().length() * 4 / 5);
    }
}
