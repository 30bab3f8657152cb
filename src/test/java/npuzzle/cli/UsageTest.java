package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
    @Test
    void aLongListOfOptionsHasHeadings() {
        assertThat(Run.of("solve --help").out())
                .containsSubsequence(
                        "Input:\n",
                        "--goal",
                        "first-row",
                        "Search:\n",
                        "--optimal",
                        "Long proofs:\n",
                        "--part",
                        "General:\n",
                        "--help");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "solve ",
                "batch ",
                "check ",
                "verify ",
                "apply ",
                "generate ",
                "compare ",
                "audit ",
                "tables "
            })
    void theShortHelpFitsAScreenAndNoLineOfEitherIsWider(String command) {
        assertThat(Run.of(command + "-h").lines()).hasSizeBetween(8, 23).allMatch(line -> line.length() <= 80);
        assertThat(Run.of(command + "--help").lines())
                .anyMatch(line -> line.contains("--version"))
                .allMatch(line -> line.length() <= 80);
    }

    @Test
    void theHelpListsEveryAlgorithmAndHeuristic() {
        assertThat(Run.of("solve -h").out().replaceAll("-\\n *", "-"))
                .contains(Settings.heuristicNames())
                .contains(Stream.of(Algorithm.values()).map(Algorithm::toString).toList());
    }

    @Test
    void aShortOneHasNone() {
        assertThat(Run.of("check --help").out()).contains("--goal").doesNotContain("Input:");
    }
}
