package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import npuzzle.cli.command.Exit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextbookOptionsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-a annealing --restarts 3 | --restarts is for hill-climbing, first-choice, not annealing",
                "-a first-choice --order LURD | not first-choice",
                "-a astar --early-goal-test | --early-goal-test is for bfs, dfs, not astar",
                "-a astar --seed 1 | --seed is for hill-climbing, first-choice, annealing, not astar",
                "-a hill-climbing --seed 1 | --seed has no effect without --restarts",
                "compare --with bfs,ids,annealing --early-goal-test | --early-goal-test has no effect on ids, annealing",
                "compare --with bfs,idastar:manhattan --no-automaton | --no-automaton has no effect on bfs"
            })
    void anOptionThatASearchDoesNotTakeIsNamed(String arguments, String message) {
        assertThat(Run.of(arguments + " 123456708").err()).contains(message);
    }

    @Test
    void aStuckClimbIsALimit() {
        Run run = Run.of("867254301 -a hill-climbing -f json");
        assertThat(run.exit()).isEqualTo(Exit.LIMIT);
        assertThat(run.out()).contains("\"status\":\"limit\"", "\"stopped\":\"stuck\"", "raise --restarts");
    }

    @Test
    void noLimitMovesAPuzzleFromItsShortestLength() throws IOException {
        Run run = Run.of("compare 867254301 --with hill-climbing --by-length --time-limit 0.001ms -f csv");
        assertThat(run.column("length")).containsExactly("31");
        assertThat(run.column("solved")).containsExactly("0");
    }

    /** A climb solves the first board and not the second, so its line falls from the top to the axis. */
    @Test
    void theShareSolvedIsPlottedEvenWhereItIsNothing() {
        String svg = Run.of("compare --with hill-climbing --plot solved", "123456708\n867254301\n")
                .out();
        assertThat(svg).contains("points=\"90,44 610,404\"", ">0%<", ">100%<").doesNotContain("log scale");
    }

    @Test
    void aTraceSaysThatTheGoalWasAChild() {
        assertThat(Run.of("123456708 -a bfs --early-goal-test --trace").out())
                .contains("A child of the last expansion is the goal")
                .doesNotContain("expansion 2");
    }

    @ParameterizedTest
    @CsvSource({"-H misplaced", "--cost tile", "--weight 1.5", "--metric multi"})
    void aTraceAndATreeOfIdaStarAgreeWithItsRecord(String options, @TempDir Path folder) throws IOException {
        String solve = "281463075 123804765 -a idastar --order RDLU " + options;
        String record = Run.of(solve + " -f json").out();
        Path tree = folder.resolve("tree.dot");
        String trace =
                Run.of(solve + " --trace --tree-nodes 9999 --tree " + tree).out();
        assertThat(all(trace, "(?m)^bound (\\d+)")).isNotEmpty().isEqualTo(all(record, "\"bound\":(\\d+)"));
        List<String> lastIteration = all(trace.substring(trace.lastIndexOf("\nbound ")), "(?m)^ +([UDLR])\\d? .* g=");
        assertThat(all(Files.readString(tree), "-> n\\d+ \\[label=\" ([UDLR])"))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(lastIteration);
    }

    private static List<String> all(String text, String pattern) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
