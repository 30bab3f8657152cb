package npuzzle.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Random;
import java.util.stream.IntStream;
import npuzzle.Oracle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
    @Test
    void faultsNameTheTiles() {
        assertThatThrownBy(() -> Board.parse("1 2 3/4 4 6/7 12 0"))
                .hasMessageContainingAll("repeated: 4", "out of range: 12", "missing: 5, 8");
        assertThatThrownBy(() -> Board.parse("1 2/3 3")).hasMessageContaining("the blank");
        assertThatThrownBy(() -> new Puzzle(Board.parse("1 2/3 0"), Board.parse("1 2 3/4 5 0")))
                .hasMessageContainingAll("2x2", "3x2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1x5", "101x2", "4x", "four", "3x3x3"})
    void badSizesAreRefused(String text) {
        assertThatThrownBy(() -> Size.parse(text)).isInstanceOf(IllegalArgumentException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "STANDARD, 3x2, 1 2 3/4 5 0",
        "BLANK_FIRST, 2x3, 0 1/2 3/4 5",
        "SPIRAL, 3x3, 1 2 3/8 0 4/7 6 5",
        "SPIRAL, 4x4, 1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7",
        "SPIRAL, 2x3, 1 2/0 3/5 4"
    })
    void namedGoals(Goal goal, String size, String board) {
        assertThat(goal.board(Size.parse(size))).hasToString(board);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "3x2", "2x3", "4x2", "2x4"})
    void parityAgreesWithBreadthFirstSearch(String shape) {
        Random random = new Random(1);
        for (int goals = 0; goals < 3; goals++) {
            Board goal = Oracle.shuffled(Size.parse(shape), random);
            for (int i = 0; i < 500; i++) {
                Board start = Oracle.shuffled(goal.size(), random);
                assertThat(new Puzzle(start, goal).solvable())
                        .isEqualTo(Oracle.distances(goal).containsKey(start));
            }
        }
    }

    @Test
    void inversionsAgreeWithCountingEveryPair() {
        Board board = Oracle.shuffled(new Size(12, 7), new Random(2));
        int[] tiles = Arrays.stream(board.tiles()).filter(tile -> tile != 0).toArray();
        long pairs = IntStream.range(0, tiles.length)
                .mapToLong(i -> Arrays.stream(tiles, i, tiles.length)
                        .filter(later -> later < tiles[i])
                        .count())
                .sum();
        assertThat(Parity.of(board).inversions()).isEqualTo(pairs);
    }

    @Test
    void aPathReplaysAndInverts() {
        Board start = Board.parse("2 8 3/1 6 4/7 0 5");
        Moves path = Moves.parse("UULDR");
        assertThat(path.applyTo(start)).hasToString("1 2 3/8 0 4/7 6 5");
        assertThat(path.tilesMoved(start)).containsExactly(6, 8, 2, 1, 8);
        assertThat(path.inverse()).hasToString("LURDD");
        assertThatThrownBy(() -> Moves.parse("UUU").applyTo(start)).hasMessageContaining("move 3");
    }

    @Test
    void theOracleFindsThePublishedCounts() {
        Collection<Integer> distances =
                Oracle.distances(Goal.STANDARD.board(new Size(3, 3))).values();
        assertThat(distances).hasSize(181_440);
        assertThat(Collections.max(distances)).isEqualTo(31);
        assertThat(Collections.frequency(distances, 31)).isEqualTo(2);
    }
}
