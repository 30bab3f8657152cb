package npuzzle.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Interrupts and resumes the recipes for remote hosts, on hosts with homes of their own and with the user's. */
@Tag("needs-tools")
@EnabledOnOs(OS.LINUX)
@ParameterizedClass
@ValueSource(booleans = {false, true})
class RemoteIT {
    /** Like sshd, it runs a command in the host's home, with a SHELL, and where the user's signals do not reach. */
    private static final String SSH = """
        #!/bin/sh
        while [ "${1#host}" = "$1" ]; do shift; done
        cd "$HOSTS/$1" && shift
        [ "$1" != -- ] || shift
        HOME=$PWD SHELL=/bin/sh setsid sh -c "$*"
        """;

    /** Until the file {@code go} is there, a host hangs after the second part's work, so that Ctrl-C finds it busy. */
    private static final String NPUZZLE = """
        #!/bin/sh
        [ -e "$HOSTS/go" ] || [ "$PARALLEL_SEQ" != 2 ] || trap 'touch "$HOSTS/hung"; sleep 600' EXIT
        echo "$PARALLEL_SEQ" >> "$HOSTS/runs"
        "$NPUZZLE_HOME/bin/npuzzle" "$@"
        """;

    private static final String SETTINGS =
            "export HOSTS=$PWD/hosts HOME=$PWD PATH=$PWD/bin:$PATH PARALLEL=--will-cite;";

    private final Path home;
    private final Shell shell;

    RemoteIT(boolean sharedHome, @TempDir Path home) throws Exception {
        this.home = home;
        shell = new Shell(home);
        Files.createDirectory(home.resolve("bin"));
        Files.writeString(home.resolve("bin/ssh"), SSH);
        Files.writeString(home.resolve("bin/npuzzle"), NPUZZLE);
        shell.output("chmod +x bin/* && mkdir hosts && cd hosts && "
                + (sharedHome ? "ln -s .. host1 && ln -s .. host2" : "mkdir host1 host2"));
    }

    @Test
    void aBatchKeepsItsFinishedPartsAndDoesTheRest() throws Exception {
        shell.output("npuzzle generate --size 3 -n 60 --seed 1 | npuzzle check -f json > puzzles.json");
        String batch = recipe("npuzzle batch");
        interrupt(batch, "[ $(wc -l < jobs.log) = 3 ]");
        shell.output(batch);

        String answers = " | grep -o -E '\"(id|moves)\":[^,]*'";
        assertThat(shell.output("cat 1.part 2.part 3.part" + answers))
                .hasLineCount(120)
                .isEqualTo(shell.output("npuzzle batch puzzles.json --optimal -f json" + answers));
        assertThat(Files.readAllLines(home.resolve("hosts/runs"))).containsExactlyInAnyOrder("1", "2", "2", "3");
    }

    @Test
    void aProofKeepsEveryCheckpoint() throws Exception {
        String board = "16 8 6 1 12 3/15 14 10 7 11 0/17 9 4 5 2 13";
        Files.writeString(home.resolve("board.txt"), board);
        Files.writeString(home.resolve("2.proof"), "the user's own");
        interrupt(recipe("--checkpoint"), "true");
        Path checkpoint = home.resolve("hosts/host2/npuzzle-work/2.proof");
        // The mark tells this work from the same work done again.
        String work = Files.readString(checkpoint) + "npuzzle-checkpoint of hours\n";
        assertThat(work).contains(" clear ");
        Files.writeString(checkpoint, work);

        shell.run(recipe("--checkpoint"));
        shell.output(recipe("all.proof"));
        assertThat(home.resolve("all.proof"))
                .content()
                .contains(work, Files.readString(home.resolve("hosts/host1/npuzzle-work/1.proof")));
        assertThat(home.resolve("board.txt")).hasContent(board);
        assertThat(home.resolve("2.proof")).hasContent("the user's own");
        assertThat(shell.output("npuzzle board.txt --goal blank-first --optimal --checkpoint all.proof -f json"))
                .contains("\"optimal\":true");
    }

    /** Presses Ctrl-C once a host hangs and a shell's condition holds. */
    private void interrupt(String recipe, String condition) throws Exception {
        try (Pty person = shell.atTerminal(recipe)) {
            shell.output("timeout 120 sh -c 'until [ -e hosts/hung ] && " + condition + "; do sleep 0.1; done'");
            assertThat(person.type(Pty.CTRL_C).exit()).isNotZero();
        }
        Files.createFile(home.resolve("hosts/go"));
    }

    private static String recipe(String words) throws IOException {
        return SETTINGS
                + Pattern.compile("(?s)```sh\n(.*?)```")
                        .matcher(Files.readString(Path.of("docs/parallel.md")))
                        .results()
                        .map(block -> block.group(1))
                        .filter(lines -> lines.contains(words))
                        .findFirst()
                        .orElseThrow();
    }
}
