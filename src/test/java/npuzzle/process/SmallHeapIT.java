package npuzzle.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class SmallHeapIT {
    private static final String NPUZZLE = "JAVA_OPTS=-Xmx128m npuzzle ";

    /** Korf's first board, which needs 57 moves. */
    private static final String BOARD = "edf7bc95602148a3 --goal blank-first -f json ";

    private Shell shell;

    @BeforeEach
    void openShell(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-H pdb-large"})
    void aFifteenPuzzleStillGetsItsShortestPath(String options) throws Exception {
        assertThat(shell.output(NPUZZLE + BOARD + options)).contains("\"length\":57,\"optimal\":true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"})
    void theUserMayChooseAnotherCollector(String variable) throws Exception {
        assertThat(shell.output(variable + "=-XX:+UseG1GC npuzzle 283164705 123804765 -f moves 2>/dev/null"))
                .contains("UULDR");
    }

    @Test
    void aStarEndsWithALimitAndABound() throws Exception {
        Shell.Done done = shell.run(NPUZZLE + BOARD + "-a astar");
        assertThat(done.exit()).isEqualTo(3);
        assertThat(done.out()).contains("\"status\":\"limit\"", "\"lower_bound\":", "idastar");
        assertThat(done.err()).isEmpty();
    }

    /** Each input but the last is endless, so only an early refusal ends the test. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "yes 1 | tr '\\n' ' '",
                "yes [ | tr -d '\\n'",
                "yes '1 2 3'",
                "yes 867254301",
                "yes 1",
                "echo 2000000000; echo 1 2; echo 3 0"
            })
    @Tag("slow")
    void oversizedInputIsRefused(String input) throws Exception {
        Shell.Done done = shell.run("{ " + input + "; } 2>/dev/null | " + NPUZZLE);
        assertThat(done.exit()).isEqualTo(2);
        assertThat(done.err()).hasLineCount(1).hasSizeLessThan(300);
    }

    /** The path has over a million moves, and its tiles alone take six megabytes of text. */
    @ParameterizedTest
    @ValueSource(strings = {"solve -f text", "solve -f json", "solve -f csv", "batch -f json", "batch -f csv"})
    @Tag("slow")
    void theLargestBoardNeedsNoMoreMemoryInARecordThanInText(String command) throws Exception {
        Shell.Done done = shell.run(
                "npuzzle generate --size 100 --seed 1 | JAVA_OPTS=-Xmx32m npuzzle " + command + " -a rows > answer");
        assertThat(done.exit()).as(done.err()).isZero();
    }

    /** The heap has under seven bytes for each board. */
    @ParameterizedTest
    @CsvSource({"check, solvable", "batch, [UDLR]*"})
    @Tag("slow")
    void fiveMillionBoardsNeedNoMoreMemory(String command, String record) throws Exception {
        assertThat(shell.output("npuzzle generate -n 5000000 --seed 1 | JAVA_OPTS=-Xmx32m npuzzle " + command
                        + " -f moves | grep -cx '" + record + "'"))
                .isEqualTo("5000000\n");
    }
}
