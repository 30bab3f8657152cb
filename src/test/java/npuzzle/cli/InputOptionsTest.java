package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import npuzzle.cli.command.Exit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Arguments, encodings and moves, through the command line. In the samples, ⏎ ends a line. */
class InputOptionsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve 123456708 -H {word}",
                "solve 123456708 --plugins {word}",
                "compare 123456708 --with {word}:x",
                "tables {word}"
            })
    void bracesInAnArgumentAreShownAsTyped(String arguments) {
        assertThat(Run.of(arguments).err()).contains("{word}").doesNotContain("--word");
    }

    @ParameterizedTest
    @CsvSource({"json", "csv"})
    void anInvalidBoardKeepsItsCauseWhenItsRecordIsReadBack(String format) {
        String boards = lines("123456708⏎123456788");
        String saved = Run.of("check -f " + format, boards).out();
        assertThat(Run.of("batch", saved).out())
                .contains("repeated: 8")
                .isEqualTo(Run.of("batch", boards).out());
    }

    @Test
    void titlesAreReadInTheNamedEncodingOrPointToIt() throws IOException {
        Path file = Files.writeString(folder.resolve("pair"), "目标\n123804765\n初始\n283164705\n", Charset.forName("gbk"));
        assertThat(Run.of("solve -f moves --encoding gbk " + file, "").out()).isEqualTo("UULDR\n");
        assertThat(Run.of("solve " + file, "").err()).contains("--encoding");
        assertThat(Run.of("solve --encoding morse " + file, "").exit()).isEqualTo(Exit.BAD_INPUT);
    }

    @Test
    void anArgumentThatTheLocaleLostIsBlamedOnIt() {
        Run run = Run.of("solve b\uFFFDrd.txt", "");
        assertThat(run.exit()).isEqualTo(Exit.BAD_INPUT);
        assertThat(run.err()).contains("locale").doesNotContain("neither");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2U L D R",
                "5⏎up⏎up⏎left⏎down⏎right",
                "Moves: 5⏎UULDR",
                "5⏎6 8 2 1 8",
                "6D-8D-2R-1U-8L",
                "6U 8U 2L 1D 8R",
                "283164705⏎283104765⏎203184765⏎023184765⏎123084765⏎123804765",
                "283104765 -> 203184765 -> 023184765 -> 123084765 -> 123804765"
            })
    void movesAreReadInEveryForm(String moves) throws IOException {
        Run run = verify(moves);
        assertThat(run.column("valid")).containsExactly("true");
        assertThat(run.column("length")).containsExactly("5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"4⏎up⏎up⏎left⏎down⏎right", "6D-8D-2R-1D-8L", "283164705⏎203184765⏎023184765⏎123084765⏎123804765"
            })
    void aWrongCountOrDirectionOrAMissingBoardDoesNotPass(String moves) throws IOException {
        assertThat(verify(moves).exit()).isIn(Exit.NO, Exit.BAD_INPUT);
    }

    private Run verify(String moves) throws IOException {
        Path file = Files.writeString(folder.resolve("moves"), lines(moves));
        return Run.of("verify -f csv --moves @" + file, "283164705 to 123804765");
    }

    private static String lines(String sample) {
        return sample.replace('⏎', '\n');
    }
}
