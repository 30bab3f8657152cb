package npuzzle.process;

import static npuzzle.process.Pty.CTRL_C;
import static npuzzle.process.Pty.CTRL_D;
import static npuzzle.process.Pty.ENTER;
import static npuzzle.process.Pty.LEFT;
import static npuzzle.process.Pty.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A person who follows a path key by key. */
@DisabledOnOs(OS.WINDOWS)
class FollowIT {
    private static final String FOLLOW = "npuzzle 283164705 123804765 --follow";

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void openShell() {
        shell = new Shell(folder);
    }

    @Test
    void eachKeyTakesOneStepAndTheSummaryGoesToStdout() throws Exception {
        try (Pty person = shell.atTerminal(FOLLOW + " > answer")) {
            person.await("step 0 of 5").type(" ").await("step 1 of 5: slide 6 down");
            person.type("x" + ENTER).await("step 2 of 5: slide 8 down");
            person.type(LEFT).await("step 1 of 5");
            assertThat(person.shown()).doesNotContain("step 3");
            person.type(RIGHT + "\033[C").await("step 3 of 5: slide 2 right");
            person.type("  ").await("step 5 of 5: slide 8 left").await("Solved").type(" ");
            assertThat(person.exit()).isZero();
        }
        assertThat(folder.resolve("answer"))
                .content()
                .startsWith("length    5 moves")
                .contains("moves     DDRUL", "where the tile goes");
    }

    @Test
    void aNotationThatWasAskedForIsKept() throws Exception {
        try (Pty person = shell.atTerminal(FOLLOW + " --notation blank")) {
            person.await("q: quit").type("q").await("UULDR").await("where the blank goes");
        }
    }

    @ParameterizedTest
    @CsvSource({"q, 0", "Ctrl-D, 0", "Ctrl-C, 130", "INT, 130", "TERM, 143", "HUP, 129"})
    @Tag("slow")
    void everyWayOutLeavesTheTerminalAsItWas(String way, int exit) throws Exception {
        String script = "trap : INT; stty -g > before; sh -c 'echo $$ > pid; exec " + FOLLOW
                + "'; echo exit $?; stty -g > after";
        try (Pty person = shell.atTerminal(script)) {
            person.await("q: quit");
            switch (way) {
                case "q" -> person.type("q");
                case "Ctrl-D" -> person.type(CTRL_D);
                case "Ctrl-C" -> person.type(CTRL_C);
                default -> shell.output("kill -" + way + " " + Files.readString(folder.resolve("pid")));
            }
            assertThat(person.await("exit " + exit).exit()).isZero();
        }
        assertThat(folder.resolve("after")).hasSameTextualContentAs(folder.resolve("before"));
    }

    @Test
    void aBoardThatIsWiderThanTheScreenIsLeftOut() throws Exception {
        try (Pty person = shell.atTerminal("npuzzle generate --size 20 --seed 1 > b; npuzzle b -a rows --follow")) {
            person.await("step 0").type(" ").await("slide").await("q: quit");
            assertThat(person.shown()).doesNotContain("_");
        }
    }

    @ParameterizedTest
    @CsvSource({"'', 867254301, step 0 of 31", "'', 123456078, step 2: blank", "--steps, 867254301, step 31: blank"})
    @Tag("slow")
    void theDialogueFollowsOnlyAPathThatWouldScrollAway(String option, String board, String shown) throws Exception {
        try (Pty person = shell.atTerminal("npuzzle --goal standard " + option)) {
            person.await("> ").type(board + ENTER).await(shown).type("q").await("tiles");
        }
    }
}
