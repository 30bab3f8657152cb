package npuzzle.search.beam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.machine.Machine;
import npuzzle.machine.Memory;
import npuzzle.machine.Stopped;
import npuzzle.search.Budget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BeamsTest {
    private final Machine machine = Solving.machine(1);
    private final Budget budget = Budget.unlimited(machine);

    @Test
    void theySolveRandomShapesAndGoalsHoweverNarrow() {
        Random random = new Random(3);
        for (int i = 0; i < 100; i++) {
            Puzzle puzzle = Solving.randomPuzzle(
                    new Size(2 + random.nextInt(i % 10 == 0 ? 20 : 7), 2 + random.nextInt(i % 10 == 1 ? 20 : 7)),
                    random);
            solved(puzzle, random.nextInt(20_000));
        }
    }

    @ParameterizedTest
    @CsvSource({"16x16, 1.7", "30x24, 1.7", "4x30, 2.2", "60x3, 2.4", "2x60, 3.2"})
    void aRandomBoardWithAnyGoalGetsNearItsManhattanDistance(String shape, double most) {
        Puzzle puzzle = Solving.randomPuzzle(Size.parse(shape), new Random(6));
        assertThat((double) solved(puzzle, 300_000).length())
                .isLessThan(most * Oracle.manhattan(puzzle.start(), puzzle.goal()));
    }

    @Test
    void aLightShuffleIsUndoneInAboutAsManyMoves() {
        Random random = new Random(7);
        Board goal = Goal.STANDARD.board(new Size(30, 30));
        int total = 0;
        for (int i = 0; i < 5; i++) {
            total += solved(new Puzzle(RandomBoards.scrambled(goal, 300, random), goal), 200_000)
                    .length();
        }
        assertThat(total).isLessThan(5 * 330);
    }

    @ParameterizedTest
    @CsvSource({"20, 100", "100, 440"})
    void aFarCornerIsMendedInPlace(int side, int most) {
        Board goal = Goal.STANDARD.board(new Size(side, side));
        int[] tiles = goal.tiles();
        System.arraycopy(new int[] {2, 1, 4, 3}, 0, tiles, 0, 4);
        assertThat(solved(new Puzzle(Board.of(goal.size(), tiles), goal), 300_000)
                        .length())
                .isLessThanOrEqualTo(most);
    }

    /** A few tiles change places at random, so cycles are long, odd and far apart. */
    @Test
    void theRepairFinishesEvenIfNoBeamGetsAnywhere() {
        Random random = new Random(8);
        Moves none = new Moves.Builder().build();
        for (int i = 0; i < 600; i++) {
            Board goal = Oracle.shuffled(new Size(2 + random.nextInt(13), 2 + random.nextInt(13)), random);
            int[] tiles = goal.tiles();
            for (int swaps = random.nextInt(9); swaps > 0; swaps--) {
                int one = random.nextInt(tiles.length);
                int other = random.nextInt(tiles.length);
                int tile = tiles[one];
                tiles[one] = tiles[other];
                tiles[other] = tile;
            }
            Puzzle puzzle = new Puzzle(Board.of(goal.size(), tiles), goal);
            if (puzzle.solvable()) {
                Gap gap = new Gap(puzzle);
                new Repair(gap, patch -> none).run();
                assertThat(gap.done()).isTrue();
                Moves path = gap.close();
                assertThat(Oracle.replay(puzzle.start(), path.toString())).isEqualTo(goal);
            }
        }
    }

    @Test
    void aPathDoesNotDependOnWhatMemoryIsFree() {
        Puzzle puzzle = Solving.randomPuzzle(new Size(6, 6), new Random(9));
        Moves alone = solved(puzzle, 100_000);
        try (Memory.Lease other = machine.memory().lease()) {
            other.take(machine.memory().free() - 150_000);
            assertThat(solved(puzzle, 100_000)).isEqualTo(alone);
        }
    }

    @Test
    void aLongSearchShowsItsProgressAndHeedsAnInterrupt() {
        Puzzle puzzle = Solving.randomPuzzle(new Size(100, 100), new Random(10));
        List<Double> shares = new ArrayList<>();
        try {
            assertThatThrownBy(() -> new Beams(budget)
                            .solve(
                                    BeamProblem.of(Problem.of(puzzle)),
                                    0,
                                    share -> {
                                        shares.add(share);
                                        if (shares.size() == 2) {
                                            Thread.currentThread().interrupt();
                                        }
                                    },
                                    path -> {}))
                    .isInstanceOf(Stopped.class);
        } finally {
            Thread.interrupted();
        }
        assertThat(shares).hasSize(2).isSorted().doesNotHaveDuplicates().allMatch(share -> share > 0 && share < 1);
    }

    private Moves solved(Puzzle puzzle, long work) {
        List<Moves> found = new ArrayList<>();
        new Beams(budget).solve(BeamProblem.of(Problem.of(puzzle)), work, share -> {}, found::add);
        Moves path = found.get(0);
        assertThat(Oracle.replay(puzzle.start(), path.toString())).isEqualTo(puzzle.goal());
        return path;
    }
}
