package npuzzle.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class InstallIT {
    private static final String MAIN_JOB = " 283164705 123804765 -f moves";

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void openShell() {
        shell = new Shell(folder);
    }

    @Test
    @Tag("slow")
    void theArchiveRunsReadOnlyFromAPathWithSpaces() throws Exception {
        Path home = Shell.unpack(folder.resolve("my programs"));
        shell.output("chmod -R a-w 'my programs' && ln -s '" + home + "/bin/npuzzle' link");
        // Root could write there all the same, unless it gives up that right.
        String link = Files.isWritable(home) ? "setpriv --bounding-set=-dac_override --inh-caps=-all ./link" : "./link";
        try {
            assertThat(shell.run(link + MAIN_JOB)).isEqualTo(new Shell.Done(0, "UULDR\n", ""));
            assertThat(shell.output(link + " --version")).isEqualTo("npuzzle " + Shell.VERSION + "\n");
            assertThat(shell.cache()).isDirectoryContaining("glob:**.jsa");
            assertThat(folder.resolve("user-cache")).doesNotExist();
        } finally {
            shell.output("chmod -R u+w 'my programs'");
        }
    }

    @Test
    void theJarRunsAlone() throws Exception {
        assertThat(shell.output("java -jar \"$PROJECT/target/npuzzle.jar\"" + MAIN_JOB))
                .isEqualTo("UULDR\n");
    }

    @Test
    void theArchiveHoldsTheWindowsLauncherAndManPages() {
        assertThat(Shell.INSTALLED.resolve("bin/npuzzle.cmd")).content().contains("npuzzle.jar", "\r\n");
        assertThat(Shell.INSTALLED.resolve("share/man/man1/npuzzle.1"))
                .content()
                .contains(".TH", "batch");
        assertThat(Shell.INSTALLED.resolve("share/man/man1/npuzzle-solve.1"))
                .content()
                .contains("heuristic");
    }

    @Test
    void theArchiveHoldsTheLicencesOfWhatItBundles() {
        assertThat(Shell.INSTALLED.resolve("THIRD-PARTY.txt"))
                .content()
                .contains("picocli", "TERMS AND CONDITIONS", "Tongfei Chen", "Neither the name of JLine")
                .doesNotContain("junit");
    }

    @Test
    void theJarDoesNotRecordWhenItWasBuilt() throws Exception {
        try (ZipFile jar =
                new ZipFile(Shell.INSTALLED.resolve("lib/npuzzle.jar").toFile())) {
            assertThat(jar.getEntry("npuzzle/cli/Main.class").getTimeLocal())
                    .isEqualTo(OffsetDateTime.parse(System.getProperty("timestamp"))
                            .toLocalDateTime());
        }
    }

    @Test
    @Tag("needs-tools")
    void scriptsKeepTheirLineEndsInACloneForWindows() throws Exception {
        shell.output("git clone -q -c core.autocrlf=true \"file://$PROJECT\" clone");
        for (String script : List.of("npuzzle", "mvnw", "src/dist/bin/npuzzle")) {
            assertThat(folder.resolve("clone").resolve(script)).content().doesNotContain("\r");
        }
    }

    @Test
    @Tag("needs-tools")
    void aCloneBuildsOnceForTwoCallersAndAgainAfterAChange() throws Exception {
        shell.output("git clone -q \"file://$PROJECT\" 'a clone' && ln -s 'a clone/npuzzle' link");
        try (Shell.Running one = shell.start("'a clone/npuzzle'" + MAIN_JOB);
                Shell.Running other = shell.start("./link" + MAIN_JOB)) {
            List<Shell.Done> both = List.of(one.finish(), other.finish());
            assertThat(both).extracting(Shell.Done::out).containsOnly("UULDR\n");
            assertThat(both).filteredOn(done -> done.err().contains("building")).hasSize(1);
        }
        assertThat(shell.run("./link" + MAIN_JOB).err()).isEmpty();
        Shell.Done broken = shell.run("echo } >> 'a clone/src/main/java/npuzzle/cli/Main.java'; ./link" + MAIN_JOB);
        assertThat(broken.exit()).isEqualTo(4);
        assertThat(broken.err()).contains("the build failed");
    }

    /** It installs into a repository of its own, which falls back on the user's. */
    @Test
    @Tag("needs-tools")
    void anotherMavenProjectGetsOnlyTheLibraryAndCanLinkIt() throws Exception {
        String maven = "clone/mvnw -B -q -Dmaven.repo.local=\"$PWD/repository\" -Dmaven.repo.local.tail='"
                + System.getProperty("repository") + "' ";
        shell.output("git clone -q \"file://$PROJECT\" clone && cp -R \"$PROJECT/src/test/resources/dependant\" .");
        shell.output(maven + "-f clone -Dlauncher -DskipTests install");
        assertThat(folder.resolve("clone/target/failsafe-reports")).doesNotExist();
        shell.output(maven + "-f dependant -Dnpuzzle.version=" + Shell.VERSION
                + " compile org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies");
        assertThat(folder.resolve("dependant/target/dependency").toFile().list())
                .hasSize(2)
                .allMatch(jar -> jar.startsWith("npuzzle-") || jar.startsWith("jspecify-"));
        shell.output("jlink -p dependant/target/classes:dependant/target/dependency --add-modules game --output image");
        assertThat(shell.output("image/bin/java -m game/game.Hint")).isEqualTo("UULDR\n");
    }
}
