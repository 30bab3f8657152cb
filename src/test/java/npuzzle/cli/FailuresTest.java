package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import npuzzle.cli.command.Exit;
import npuzzle.cli.terminal.Messages;
import npuzzle.cli.terminal.Output;
import npuzzle.cli.terminal.Terminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whose fault a failure is. */
class FailuresTest {
    @ParameterizedTest
    @ValueSource(strings = {"solve", "batch", "check"})
    void aBugIsNotBlamedOnTheUser(String command) {
        Run run = withBug(command, "283164705");
        assertThat(run.exit().code()).isEqualTo(4);
        assertThat(run.err()).contains("internal error", "--debug").hasLineCount(1);
    }

    @Test
    void debugShowsWhereABugIs() {
        assertThat(withBug("solve", "283164705", "--debug").err()).contains("\tat " + FailuresTest.class.getName());
    }

    @Test
    void aCacheFolderThatCannotBeNamedStopsOnlyTheCommandAboutIt() {
        Map<String, String> unnameable = Map.of("NPUZZLE_CACHE", "no\0path");
        assertThat(Run.of(List.of("283164705", "123804765", "-f", "moves"), "", false, unnameable)
                        .out())
                .isEqualTo("UULDR\n");
        Run tables = Run.of(List.of("tables"), "", false, unnameable);
        assertThat(tables.exit()).isEqualTo(Exit.BAD_INPUT);
        assertThat(tables.err()).contains("NPUZZLE_CACHE", "locale");
    }

    /** The bug is in the stream that takes the output. */
    private static Run withBug(String... arguments) {
        OutputStream buggy = new OutputStream() {
            @Override
            public void write(int oneByte) {
                throw new IllegalArgumentException("a bug");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Messages messages = new Messages(new PrintStream(err, true, StandardCharsets.UTF_8), false);
        Exit exit = Main.run(
                List.of(arguments),
                new Terminal(InputStream.nullInputStream(), new Output(buggy, null), messages, false, false, Map.of()));
        return new Run(exit, "", err.toString(StandardCharsets.UTF_8));
    }
}
