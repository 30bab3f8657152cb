package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class UsageTest {
    @Test
    void aLongListOfOptionsHasHeadings() {
        assertThat(Run.of("solve --help").out())
                .containsSubsequence(
                        "first-row",
                        "Input:\n",
                        "--goal",
                        "Search:\n",
                        "--optimal",
                        "Long proofs:\n",
                        "--part",
                        "General:\n",
                        "--help");
    }

    @Test
    void aShortOneHasNone() {
        assertThat(Run.of("check --help").out()).contains("--goal").doesNotContain("Input:");
    }
}
