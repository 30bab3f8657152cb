package npuzzle.process;

import static npuzzle.process.Pty.BACKSPACE;
import static npuzzle.process.Pty.CTRL_C;
import static npuzzle.process.Pty.CTRL_D;
import static npuzzle.process.Pty.ENTER;
import static npuzzle.process.Pty.LEFT;
import static npuzzle.process.Pty.UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A person at a terminal, who types nothing before being asked. */
@DisabledOnOs(OS.WINDOWS)
class PromptIT {
    private static final String PROMPT = "> ";

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void openShell() {
        shell = new Shell(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"xterm", "dumb"})
    void eachPromptComesFirstAndStaysOffStdout(String type) throws Exception {
        try (Pty person = shell.atTerminal("TERM=" + type + " npuzzle -f moves > answer")) {
            person.await("Start").await(PROMPT).type("2 8 3" + ENTER);
            person.await(PROMPT).type("1 6 4" + ENTER);
            person.await(PROMPT).type("7 0 5" + ENTER);
            person.await("Goal").await(PROMPT).type("123804765" + ENTER);
            assertThat(person.exit()).isZero();
        }
        assertThat(folder.resolve("answer")).hasContent("UULDR");
    }

    @Test
    void aTypoIsRecalledAndMended() throws Exception {
        try (Pty person = shell.atTerminal("npuzzle --goal spiral -f moves")) {
            person.await(PROMPT).type("2 8 3 1 6 4 7 8 5" + ENTER).await("repeated: 8");
            person.await(PROMPT).type(UP + LEFT + LEFT + BACKSPACE + "0" + ENTER);
            person.await("UULDR");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "123456788",
                "123456870",
                "check 123456870",
                "verify 283164705 123804765 --moves DDRUL",
                "123456708 -a dfs --max-nodes 1 --order LURD"
            })
    void aLongMessageIsBrokenBetweenWordsOnAScreenAlone(String arguments) throws Exception {
        String whole =
                shell.run("npuzzle " + arguments + " 2>&1 | head -1").out().strip();
        assertThat(whole).hasSizeGreaterThan(80);
        try (Pty person = shell.atTerminal("npuzzle " + arguments)) {
            assertThat(person.exit()).isNotZero();
            assertThat(person.shown().lines()).allMatch(line -> line.length() < 80);
            assertThat(person.shown().replace("\r\n  ", " ")).contains(whole);
        }
    }

    @Test
    void anUnsolvableBoardIsEditedInPlace() throws Exception {
        try (Pty person = shell.atTerminal("npuzzle --goal spiral -f moves")) {
            person.await(PROMPT).type("283164507" + ENTER).await("mistyped").await("2 8 3/1 6 4/5 0 7");
            person.type(BACKSPACE.repeat(5) + "7 0 5" + ENTER).await("UULDR");
        }
    }

    @Test
    void aGridIsPastedFromASpreadsheet() throws Exception {
        try (Pty person = shell.atTerminal("npuzzle --goal spiral -f moves")) {
            person.await(PROMPT).type("2\t8\t3\r1\t6\t4\r7\t\t5\r").await("UULDR");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"npuzzle", "TERM=dumb npuzzle", "npuzzle batch", "npuzzle check"})
    void theFirstCtrlDEndsTheInput(String command) throws Exception {
        try (Pty person = shell.atTerminal(command)) {
            person.await(command.endsWith("npuzzle") ? PROMPT : "Ctrl-D").type(CTRL_D);
            assertThat(person.exit()).isEqualTo(2);
        }
    }

    @Test
    void aCtrlDThatComesBeforeItsPromptCountsToo() throws Exception {
        try (Pty person = shell.atTerminal("npuzzle")) {
            assertThat(person.type(CTRL_D).exit()).isEqualTo(2);
        }
        try (Pty person = shell.atTerminal("npuzzle -f moves")) {
            person.await(PROMPT).type("123456708" + ENTER).await("Goal").type(CTRL_D);
            assertThat(person.exit()).isZero();
        }
    }

    @Test
    void ctrlCLeavesTheTerminalAsItWas() throws Exception {
        String script = "trap : INT; stty -g > before; npuzzle; echo exit $?; stty -g > after";
        try (Pty person = shell.atTerminal(script)) {
            person.await(PROMPT).type("2 8").await("2 8").type(CTRL_C).await("exit 130");
            assertThat(person.exit()).isZero();
        }
        assertThat(folder.resolve("after")).hasSameTextualContentAs(folder.resolve("before"));
    }

    @Test
    void ctrlCAfterTheDialogueStillGetsAnAnswer() throws Exception {
        try (Pty person = shell.atTerminal("trap : INT; npuzzle -a idastar -H zero --goal standard; echo exit $?")) {
            person.await(PROMPT).type("fe169b4c0a73d852" + ENTER).await("%");
            person.type(CTRL_C).await("limit").await("exit 130");
        }
    }

    @Test
    void theProgressBarWaitsUntilTypingEnds() throws Exception {
        String eraseLine = "\r\033[K";
        try (Pty person = shell.atTerminal("npuzzle batch -a idastar -H zero --time-limit 1s")) {
            String tooHard = "fe169b4c0a73d852" + ENTER;
            person.await("Ctrl-D").type(tooHard.repeat(2)).await("limit");
            assertThat(person.shown()).doesNotContain(eraseLine);
            person.type(tooHard + CTRL_D).await(eraseLine);
        }
    }

    @Test
    void theEditorIsLoadedOnlyForADialogue() throws Exception {
        try (Pty person = shell.atTerminal("JAVA_OPTS=-Xlog:class+load:classes npuzzle 283164705 123804765")) {
            assertThat(person.exit()).isZero();
        }
        assertThat(folder.resolve("classes")).content().contains("SolveCommand").doesNotContain("org.jline");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM=no-such-terminal", "JAVA_OPTS=-Duser.language=tr", "LC_ALL=C"})
    @Tag("slow")
    void anUnusualSettingChangesNothing(String setting) throws Exception {
        try (Pty person = shell.atTerminal(setting + " npuzzle --labels -f json")) {
            person.await(PROMPT)
                    .type("a b/_ é" + ENTER)
                    .await("Goal")
                    .await(PROMPT)
                    .type(ENTER);
            person.await("\"tiles\":[\"é\"]");
            assertThat(person.exit()).isZero();
            assertThat(person.shown()).doesNotContain("Exception", "WARNING");
        }
    }

    @Test
    @Tag("slow")
    void ctrlCJustAfterEnterLeavesTheTerminalAsItWas() throws Exception {
        for (int millis = 0; millis < 8; millis += 2) {
            try (Pty person =
                    shell.atTerminal("trap : INT; stty -g > before; npuzzle; echo exit $?; stty -g > after")) {
                person.await(PROMPT).type("2 8 3" + ENTER);
                Thread.sleep(millis);
                person.type(CTRL_C).await("exit 130");
                assertThat(person.exit()).isZero();
            }
            assertThat(folder.resolve("after")).hasSameTextualContentAs(folder.resolve("before"));
        }
    }
}
