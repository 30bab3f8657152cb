package npuzzle.search.beam;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.search.Budget;
import org.junit.jupiter.api.Test;

class BeamsTest {
    private final Budget budget = Budget.unlimited(Solving.machine(1));

    @Test
    void theySolveRandomShapesAndGoalsHoweverNarrow() {
        Random random = new Random(3);
        for (int i = 0; i < 150; i++) {
            Puzzle puzzle = Solving.randomPuzzle(
                    new Size(2 + random.nextInt(i % 10 == 0 ? 20 : 7), 2 + random.nextInt(i % 10 == 1 ? 20 : 7)),
                    random);
            solved(puzzle, random.nextInt(20_000));
        }
    }

    private Moves solved(Puzzle puzzle, long work) {
        Moves path = new Beams(budget).solve(puzzle, work, share -> {});
        assertThat(Oracle.replay(puzzle.start(), path.toString())).isEqualTo(puzzle.goal());
        return path;
    }
}
