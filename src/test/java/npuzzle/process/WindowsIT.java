package npuzzle.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs both Windows launchers under Wine, on the JDK for Windows that {@code WINDOWS_JAVA_HOME} names. */
@Tag("needs-tools")
@EnabledIfEnvironmentVariable(named = "WINDOWS_JAVA_HOME", matches = ".+")
class WindowsIT {
    private static final String LAUNCHER = "installed\\bin\\npuzzle.cmd ";
    private static final String HARD = "\"16 8 6 1 12 3/15 14 10 7 11 0/17 9 4 5 2 13\" --goal blank-first";

    private static Path home;
    private static Shell shell;

    @BeforeAll
    static void installInAFolderWithASpace(@TempDir Path folder) throws Exception {
        home = Files.createDirectory(folder.resolve("my puzzles"));
        shell = new Shell(home);
        shell.output("cp -R \"$NPUZZLE_HOME\" installed");
    }

    @ParameterizedTest
    @CsvSource({
        "283164705 123804765 -f moves, 0, UULDR",
        "123456870, 1, unsolvable",
        "(1-2-3-4-5-6-7-0-8) -f moves, 0, R",
        "123456788, 2, repeated",
        "867254301 -a bfs --max-nodes 9, 3, limit"
    })
    void eachOutcomeHasItsExitCode(String arguments, int exit, String shown) throws Exception {
        Shell.Done done = cmd(LAUNCHER + arguments);
        assertThat(done.out() + done.err()).contains(shown);
        assertThat(done.exit()).isEqualTo(exit);
    }

    @ParameterizedTest
    @ValueSource(strings = {"set JAVA_HOME=C:\\nowhere", "set JAVA_HOME=", "set JAVA_OPTS=-Xnonsense"})
    void aJavaThatIsMissingOrCannotStartIsAFailure(String setting) throws Exception {
        Shell.Done done = cmd(setting + "\n" + LAUNCHER + "123456708");
        assertThat(done.err()).contains("cannot start Java");
        assertThat(done.exit()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({
        "--max-memory 100m, 268",
        "--max-memory=1G, 1561",
        "--max-memory 0.5g, 1561",
        "--max-memory 3000000000, 4328"
    })
    void theHeapFitsTheAmount(String option, int megabytes) throws Exception {
        assertThat(cmd("set JAVA_OPTS=-XX:+PrintCommandLineFlags\n" + LAUNCHER + "123456708 " + option)
                        .err())
                .contains("MaxHeapSize=" + ((long) megabytes << 20));
    }

    @Test
    void aPipedBatchAndAChineseTitleAreRead() throws Exception {
        Files.writeString(home.resolve("boards.txt"), "123456708\r\n123456078\r\n");
        Files.writeString(home.resolve("pair.txt"), "目标\r\n123804765\r\n初始\r\n283164705\r\n");
        assertThat(cmd("type boards.txt | " + LAUNCHER + "batch -f moves").out().lines())
                .containsExactly("R", "RR");
        assertThat(cmd(LAUNCHER + "pair.txt -f moves").out().lines()).containsExactly("UULDR");
    }

    @Test
    void tablesAreBuiltReusedAndCleared() throws Exception {
        String own = "set NPUZZLE_CACHE=tables\n" + LAUNCHER;
        assertThat(cmd(own + "tables build --size 4x3").exit()).isZero();
        String built = shell.output("ls -l --full-time tables/*.pdb");
        assertThat(cmd(own + "\"11 10 9 8/7 6 5 4/3 1 2 0\" -a idastar -H pdb").out())
                .contains("shortest");
        assertThat(shell.output("ls -l --full-time tables/*.pdb")).isEqualTo(built);
        assertThat(cmd(own + "tables clear").exit()).isZero();
        assertThat(shell.output("ls tables")).doesNotContain(".pdb");
    }

    @Test
    void aCheckpointIsResumed() throws Exception {
        String proof = LAUNCHER + HARD + " --optimal --checkpoint hard.proof -f json ";
        assertThat(cmd(proof + "--part 1/3").exit()).isIn(0, 3);
        String part = Files.readString(home.resolve("hard.proof"));
        assertThat(cmd(proof).out()).contains("\"optimal\":true");
        assertThat(Files.readString(home.resolve("hard.proof")))
                .startsWith(part)
                .isNotEqualTo(part);
    }

    /** Maven's wrapper needs PowerShell, which Wine lacks, so a stand-in copies the jar that is under test. */
    @Test
    void aCheckoutBuildsOnceAndAgainAfterAChange() throws Exception {
        shell.output(
                "mkdir -p clone/src/main clone/src/dist && cd clone && touch -t 202001010000 pom.xml src/main/A.java"
                        + " && cp \"$PROJECT/npuzzle.cmd\" . && cp -R \"$PROJECT/src/dist/bin\" src/dist");
        Files.writeString(home.resolve("clone/mvnw.cmd"), "@copy ..\\installed\\lib\\npuzzle.jar \"%work%\"\r\n");
        String solve = "clone\\npuzzle.cmd 123456708 -f moves";
        assertThat(cmd(solve))
                .satisfies(
                        done -> assertThat(done.err()).contains("building"),
                        done -> assertThat(done.out().lines()).containsExactly("R"));
        assertThat(cmd(solve).err()).doesNotContain("building");
        assertThat(cmd("clone\\npuzzle.cmd 123456870").exit()).isEqualTo(1);
        shell.output("touch clone/src/main/A.java");
        assertThat(cmd(solve).err()).contains("building");
        assertThat(home.resolve("clone/target/launcher/npuzzle.jar")).exists();
    }

    @Test
    void aJvmThatDiesGivesNoAnswer() throws Exception {
        Shell.Done done = cmd("set JAVA_OPTS=-Xmx32m -XX:+CrashOnOutOfMemoryError -XX:MaxMetaspaceSize=3m\n" + LAUNCHER
                + "123456708");
        assertThat(done.exit()).isEqualTo(4);
        assertThat(done.out()).isEmpty();
    }

    @Test
    void aConsoleGetsAPromptWhileStdoutIsAFile() throws Exception {
        try (Pty person = shell.atTerminal(wine(LAUNCHER + "--goal spiral -f moves > answer"))) {
            person.await("Start").await(">").type("283164705" + Pty.ENTER);
            assertThat(person.exit()).isZero();
        }
        assertThat(home.resolve("answer")).hasContent("UULDR");
    }

    @Test
    void aConsoleShowsAnyLetterWhileStderrIsAFileWithNoBar() throws Exception {
        Files.writeString(home.resolve("slow.txt"), "é: fe169b4c0a73d852\n");
        try (Pty person =
                shell.atTerminal(wine(LAUNCHER + "batch slow.txt -a idastar -H zero --time-limit 1s 2> notes"))) {
            assertThat(person.await("é:").exit()).isEqualTo(3);
        }
        assertThat(home.resolve("notes")).content().doesNotContain("\033");
    }

    private static Shell.Done cmd(String lines) throws Exception {
        return shell.run(wine(lines));
    }

    /** The command that runs lines of a batch file, whose last line gives the exit code. */
    private static String wine(String lines) throws Exception {
        String script = "@echo off\nset JAVA_HOME=" + dos(System.getenv("WINDOWS_JAVA_HOME"))
                + "\nset NPUZZLE_CACHE=cache\n" + lines + "\n";
        Files.writeString(home.resolve("run.cmd"), script.replace("\n", "\r\n"));
        return "LC_ALL=C.UTF-8 WINEDEBUG=-all wine cmd /c run.cmd";
    }

    private static String dos(String path) {
        return "Z:" + path.replace('/', '\\');
    }
}
