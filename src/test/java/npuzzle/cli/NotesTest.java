package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import npuzzle.cli.command.Exit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing is ignored in silence. */
class NotesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "123456708 --compact -f json                      | --compact has no effect with --format json",
                "batch 123456708 --compact -f csv                 | --compact has no effect with --format csv",
                "123456708 --steps -f moves                       | --steps has no effect with --format moves",
                "123456708 --no-steps -f svg                      | --no-steps has no effect with --format svg",
                "123456708 --steps --all                          | --steps has no effect with --all",
                "123456708 --improve 1s --all                     | --improve has no effect with --all",
                "123456708 --optimal --checkpoint target/unused   | --checkpoint has no effect",
                "check 123456708 123456780                        | --pairs",
                "batch 123456708 123456780                        | --pairs",
                "compare 123456708 123456780                      | --pairs",
                "check 123456708 123456780 --pairs --goal spiral  | --goal has no effect with --pairs",
                "compare 123456708 --with bfs --no-automaton      | --no-automaton has no effect",
                "generate --goal spiral                           | do not carry the goal",
                "apply --solved 3 --size 4 --moves U              | --size has no effect with --solved",
                "tables --metric single                           | --metric has no effect without build"
            })
    void whatACallDoesNotUseGetsOneNote(String arguments, String note) {
        Run run = Run.of(arguments);
        assertThat(run.err()).contains(note).hasLineCount(1);
        assertThat(run.exit()).isEqualTo(Exit.YES);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "123456708 --compact --no-steps",
                "123456708 --steps -f json --max-nodes 1000 -j 1 --no-cache",
                "123456708 --tree target/tree.dot",
                "check 123456708 123456780 --goal standard",
                "check 123456708 123456780 --pairs",
                "check 123456708 123456780 123456078",
                "check 123456708 to 123456780",
                "generate --goal spiral -f csv",
                "generate --goal standard"
            })
    void whatItUsesGetsNone(String arguments) {
        Run run = Run.of(arguments);
        assertThat(run.err()).isEmpty();
        assertThat(run.exit()).isEqualTo(Exit.YES);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "123456708 --all -a greedy              | --all is for                         | --optimal",
                "123456708 --all --weight 2             | drop it or --all                     | --optimal",
                "123456708 --all --tree tree.dot        | --all cannot go with --tree          | --trace",
                "123456708 --trace -f csv               | --trace needs --format text or json  | --tree",
                "compare 123456708 --plot time --per-puzzle | --plot cannot go with --per-puzzle | --by-length",
                "apply --solved 3 --blank 1 --moves U   | --solved cannot go with --blank      | --labels",
                "generate --scramble 3 --unsolvable     | --scramble cannot go with --unsolvable | --distance"
            })
    void anErrorNamesOnlyWhatWasGiven(String arguments, String message, String absent) {
        Run run = Run.of(arguments);
        assertThat(run.err()).contains(message).doesNotContain(absent);
        assertThat(run.exit()).isEqualTo(Exit.BAD_INPUT);
    }
}
