package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import npuzzle.cli.command.Exit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code solve --from}. */
class GivenPathTest {
    private static final String BOARD = "867254301";

    @Test
    void aShorterPathThanTheSearchFindsIsKept() throws IOException {
        String shortest = Run.of("solve -f moves", BOARD).out().strip();
        assertThat(Run.of("solve -a rows -f moves", BOARD).out().strip()).hasSizeGreaterThan(shortest.length());
        assertThat(Run.of("solve -a rows -f csv --from " + shortest, BOARD).column("moves"))
                .containsExactly(shortest);
    }

    @Test
    void theTextSaysHowLongTheGivenPathWas() {
        assertThat(Run.of("123456708 --from LRLRR").lines())
                .containsSubsequence("given     5 moves", "length    1 move, shortest");
    }

    @Test
    void aLongerOneGivesWay() {
        assertThat(Run.of("solve -f moves --from LRR", "123456708").out()).isEqualTo("R\n");
        assertThat(Run.of("solve -f moves --notation tile --from RLL", "123456708")
                        .out())
                .isEqualTo("L\n");
    }

    @ParameterizedTest
    @CsvSource({"L, short of the goal", "D, illegal", "sideways, is no move", "R --all, --all"})
    void movesThatMissTheGoalAreBadInput(String arguments, String cause) {
        Run run = Run.of("solve --from " + arguments, "123456708");
        assertThat(run.exit()).isEqualTo(Exit.BAD_INPUT);
        assertThat(run.err()).contains("--from", cause);
        assertThat(run.out()).isEmpty();
    }
}
