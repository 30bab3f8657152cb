package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import npuzzle.cli.command.Exit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a refusal or a limit says is of use, and comes in time. */
class AdviceTest {
    @ParameterizedTest
    @CsvSource({
        "4, -a astar -H manhattan, ', or try -H pdb'",
        "4, -a astar -H pdb, ''",
        "4, -a bfs, ''",
        "5, -a idastar -H manhattan, ', or take a path that is not proved shortest with -a beam'"
    })
    void aLimitNamesOnlyWhatWouldBeNewAndAllowed(int side, String search, String advice) {
        assertThat(Run.of("--max-nodes 10 " + search, board(side)).out()).contains("raise --max-nodes" + advice + "\n");
    }

    @Test
    void verifyNamesNoSearch() {
        String moves = Run.of("-a rows -f moves", board(5)).out().strip();
        assertThat(Run.of("verify --optimal --max-nodes 10 --moves " + moves, board(5))
                        .out())
                .endsWith("raise --max-nodes\n");
    }

    @Test
    void aBoardTooLargeToAnimateIsRefusedBeforeItsSearch() {
        Run run = Run.of(List.of(board(16), "--animate", "-a", "bfs", "--max-nodes", "10"), "", true, Map.of());
        assertThat(run.exit()).isEqualTo(Exit.BAD_INPUT);
        assertThat(run.err()).contains("sides of up to 15");
    }

    private static String board(int side) {
        return Run.of("generate --seed 1 --size " + side).out().strip();
    }

    @Test
    void bareMovesPointToTheirOption() {
        assertThat(Run.of("verify 283164705 123804765 UULDR").err()).contains("--moves");
    }

    @Test
    void aStoppedBeamNeedsNoAdviceForItHasAPath() {
        assertThat(Run.of("--max-nodes 10 -a beam --no-steps", board(5)).out())
                .contains("not proved shortest", "node limit")
                .doesNotContain("raise");
    }
}
