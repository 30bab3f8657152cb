package npuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.Map;
import java.util.Random;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Size;
import org.junit.jupiter.api.Test;

class ScramblerTest {
    @Test
    void everyDistanceOfASmallGoalIsMetAndCounted() {
        Board goal = Goal.SPIRAL.board(new Size(3, 2));
        Map<Board, Integer> distances = Oracle.distances(goal);
        Scrambler scrambler = new Scrambler(goal);
        assertThat(scrambler.maxDistance()).isEqualTo(Collections.max(distances.values()));
        for (int distance = 0; distance <= scrambler.maxDistance(); distance++) {
            Scrambler.Scramble made = scrambler.at(distance, new Random(1)).orElseThrow();
            assertThat(distances).containsEntry(made.board(), distance);
            assertThat(made.solution().applyTo(made.board())).isEqualTo(goal);
            assertThat(scrambler.count(distance)).hasValue(Collections.frequency(distances.values(), distance));
        }
        assertThatThrownBy(() -> scrambler.at(scrambler.maxDistance() + 1, new Random(1)))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aLimitGivesNoBoard() {
        Solver limited = Solving.solver(settings -> settings.optimal(true).maxNodes(10));
        assertThat(new Scrambler(Goal.STANDARD.board(new Size(4, 4)), limited).at(40, new Random(1)))
                .isEmpty();
    }
}
