package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import npuzzle.cli.command.Exit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DialogueTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 8 3\n1 6 4\n7 0 5\n1 2 3\n8 0 4\n7 6 5\n",
                "283164705\nspiral\n",
                "\n2 8 3 1 6 4 7 0 5\n123/804/765\n",
                "283164705 to 123804765\n"
            })
    void boardsMayBeTypedInRowsOrOnOneLine(String typed) {
        assertThat(type(typed).out()).contains("UULDR");
    }

    @Test
    void enterTakesTheStandardGoalAndEndsARectangle() {
        Run run = type("1 2 3\n4 0 5\n\n\n");
        assertThat(run.err()).containsSubsequence("Start board", "Goal board");
        assertThat(run.out()).contains("1 move, shortest");
    }

    @Test
    void aMistakeIsExplainedAndAskedAgain() {
        Run run = type("hello\n2 8 3 1 6 4 7 0 8\n283164705\n1 2/3 0\n123804765\n");
        assertThat(run.err())
                .containsSubsequence("Start", "no board", "Start", "repeated: 8", "Start", "Goal", "3x3", "Goal");
        assertThat(run.out()).contains("UULDR");
    }

    @Test
    void helpShowsABoardAndTheGoalsAndQuitEndsWell() {
        Run run = type("help\nquit\n");
        assertThat(run.err()).containsSubsequence("Start", "2 8 3/1 6 4/7 0 5", "spiral", "first-row", "Start");
        assertThat(run.exit()).isEqualTo(Exit.YES);
        assertThat(type("283164705\nquit\n")).extracting(Run::exit, Run::out).containsExactly(Exit.YES, "");
    }

    @Test
    void aMistypedGoalGetsASuggestion() {
        Run run = type("283164705\nsprial\nspiral\n");
        assertThat(run.err()).contains("did you mean spiral?");
        assertThat(run.out()).contains("UULDR");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 8 3\n1 6 4 4\n1 6 4\n7 0 5\nspiral\n",
                "283\n1644\n164\n705\nspiral\n",
                "283164705\n1 2\n1 2 3\n8 0 4\n7 6 5\n",
                "1 2 3\n4 5 0\n6 7\n\n283164705\nspiral\n",
                "2 8 3 9\n1 6 4\n\n2 8 3\n1 6 4\n7 0 5\nspiral\n"
            })
    void aRowOfTheWrongLengthIsTypedAgainOrAnEmptyLineStartsOver(String typed) {
        Run run = type(typed);
        assertThat(run.err()).containsOnlyOnce("npuzzle: ").contains("this row has");
        assertThat(run.out()).contains("UULDR");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 8 3\n1 6 4\n7 0 8\n7 0 5\nspiral\n",
                "283\n164\n703\n705\nspiral\n",
                "283164705\n1 2 3\n8 0 4\n7 6 6\n7 6 5\n"
            })
    void aLastRowWithARepeatedTileIsTypedAgain(String typed) {
        Run run = type(typed);
        assertThat(run.err()).containsOnlyOnce("npuzzle: ").contains("repeated", "type that row again");
        assertThat(run.out()).contains("UULDR");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "823164705\nspiral\n283164705\n\n",
                "283164705\n\n\nspiral\n",
                "283164705 to 213804765\n\n123804765\n",
                "823164705\nspiral\n283164708\n283164507\n\n283164705\n\n"
            })
    void anUnsolvablePuzzleIsOfferedForEditing(String typed) {
        Run run = type(typed);
        assertThat(run.err()).containsSubsequence("mistyped", "Start board to edit", "Goal board to edit");
        assertThat(run.out()).contains("UULDR");
    }

    @ParameterizedTest
    @CsvSource({
        "solve, 123456870;;;;123456708;",
        "solve, 123456870;;",
        "solve, 1 2 3/5 4 0;;;;",
        "solve, 2 1/3 0;1 2/* *;;;",
        "solve --goal spiral, 123456780;;",
        "solve --labels, b a/c _;;;;",
        "solve --blank x, b a/c x;;;;"
    })
    void oneThatIsKeptGetsItsProof(String command, String lines) {
        Run run = Run.of(List.of(command.split(" ")), lines.replace(';', '\n'), true, Map.of());
        assertThat(run.err()).containsOnlyOnce("npuzzle: ").contains("to edit");
        assertThat(run.out()).startsWith("unsolvable");
        assertThat(run.exit()).isEqualTo(Exit.NO);
    }

    @Test
    void movesAreAppliedToAnUnsolvableBoardWithNoQuestion() {
        Run run = Run.of(List.of("apply", "--moves", "L"), "123456870\n", true, Map.of());
        assertThat(run.err()).doesNotContain("mistyped");
        assertThat(run.out()).isEqualTo("1 2 3/4 5 6/8 0 7\n");
    }

    @Test
    void endingTheInputEndsTheDialogue() {
        assertThat(type("2 8 3\n").exit()).isEqualTo(Exit.BAD_INPUT);
    }

    @Test
    void colourNeedsATerminalAndNoVeto() {
        List<String> board = List.of("123456708");
        assertThat(Run.of(board, "", true, Map.of()).out()).contains("\033[");
        assertThat(Run.of(board, "", true, Map.of("NO_COLOR", "1")).out())
                .doesNotContain("\033")
                .contains("[8]");
        assertThat(Run.of(board, "", true, Map.of("TERM", "dumb")).out()).doesNotContain("\033");
        assertThat(Run.of(board, "", false, Map.of()).out()).doesNotContain("\033");
    }

    @Test
    void anAnimationDrawsOverEachBoard() {
        assertThat(Run.of(List.of("123456078", "--animate"), "", true, Map.of()).out())
                .containsSubsequence("step 0", "\033[5A", "step 1", "\033[5A", "step 2", "2 moves");
    }

    private static Run type(String keys) {
        return Run.of(List.of(), keys, true, Map.of());
    }

    @Test
    void typedWordsPointToLabels() {
        assertThat(type("A B C/D _ E\nquit\n").err()).contains("'A B C/D _ E'", "--labels");
    }
}
