package npuzzle.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The launchers, on the JVMs and the tools that they may meet. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    private static final String MAIN_JOB = " 283164705 123804765 -f moves";
    private static final String JAR = "java -jar \"$NPUZZLE_HOME/lib/npuzzle.jar\"";
    private static final Shell.Done SOLVED = new Shell.Done(0, "UULDR\n", "");

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void openShell() {
        shell = new Shell(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_OPTS=-Xms1g", "JAVA_TOOL_OPTIONS=-Xnonsense", "JAVA_HOME=nowhere"})
    void aJvmThatCannotStartIsAFailure(String setting) throws Exception {
        assertCannotStart(setting + " npuzzle --max-memory 64m");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void soIsOneWithoutAddressSpace() throws Exception {
        assertCannotStart("ulimit -v 500000; npuzzle");
    }

    @ParameterizedTest
    @ValueSource(strings = {"java.lang.UnsupportedClassVersionError", "Unrecognized option: --dry-run"})
    void soIsAShimThatNowLeadsToAnOldOne(String complaint) throws Exception {
        standIn("java", "exec sh chosen \"$@\"");
        Files.writeString(folder.resolve("chosen"), "exec java \"$@\"");
        assertThat(shell.run("JAVA_HOME=$PWD npuzzle" + MAIN_JOB)).isEqualTo(SOLVED);
        Files.writeString(folder.resolve("chosen"), "echo " + complaint + "; exit 1");
        assertThat(shell.run("JAVA_HOME=$PWD npuzzle" + MAIN_JOB))
                .isEqualTo(new Shell.Done(
                        4,
                        "",
                        "npuzzle: cannot start " + folder.toRealPath()
                                + "/bin/java, which is older than version 17\n"));
    }

    /** The first limit leaves too little to start, and the second too little for the search. */
    @ParameterizedTest
    @ValueSource(ints = {20_000, 350_000})
    @EnabledOnOs(OS.LINUX)
    void aJvmThatDiesGivesNoAnswer(int kilobytes) throws Exception {
        Shell.Done done = shell.run("ulimit -c 0; ulimit -d " + kilobytes + "; npuzzle fe169b4c0a73d852 -a bfs");
        assertThat(done.exit()).isIn(4, 134);
        assertThat(done.out()).isEmpty();
        assertThat(folder).isDirectoryNotContaining("glob:**/hs_err*");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aLittleAddressSpaceIsEnough() throws Exception {
        assertThat(shell.run("ulimit -v 2000000; npuzzle" + MAIN_JOB)).isEqualTo(SOLVED);
    }

    /** The stand-ins refuse what 32-bit HotSpot, the Zero VM and OpenJ9 do. */
    @ParameterizedTest
    @ValueSource(strings = {"UseCompressedOops", "InlineSmallCode", "-Xlog"})
    void aJvmThatRefusesTheTuningRunsWithout(String option) throws Exception {
        standIn("java", "case $* in *" + option + "*) echo Unrecognized option; exit 1;; esac; exec java \"$@\"");
        assertThat(shell.run("JAVA_HOME=$PWD npuzzle" + MAIN_JOB)).isEqualTo(SOLVED);
    }

    @Test
    @Tag("slow")
    @EnabledOnOs(OS.LINUX)
    void aPathWithAnAccentNeedsNoLocale() throws Exception {
        String install = "home=$(printf 'jos\\303\\251'); [ -d $home ] || cp -R \"$NPUZZLE_HOME\" $home;";
        String launcher = install + " unset LANG LC_ALL LC_CTYPE; %s $home/bin/npuzzle";
        try {
            assertThat(shell.run(launcher.formatted("") + MAIN_JOB)).isEqualTo(SOLVED);
            assertCannotStart(launcher.formatted("LC_ALL=C"));
        } finally {
            shell.output("rm -r jos*"); // This JVM may have no locale either.
        }
    }

    @Test
    void aFilesNameMayBeginWithADash() throws Exception {
        assertThat(shell.output("echo 123456708 > -1.txt && npuzzle -f moves --tree -1.dot -- -1.txt"))
                .isEqualTo("R\n");
        assertThat(folder.resolve("-1.dot")).content().contains("digraph");
    }

    @Test
    void aThreadDumpStaysOffStdout() throws Exception {
        try (Pty person = shell.atTerminal("trap : QUIT; TERM=dumb npuzzle -f moves --goal spiral > answer")) {
            person.await("Start board").type(Pty.CTRL_BACKSLASH).await("Full thread dump");
            assertThat(person.type("283164705" + Pty.ENTER).exit()).isZero();
        }
        assertThat(folder.resolve("answer")).hasContent("UULDR");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NaN", "inf", "-1g", "1e999", "", "g", "'\\'"})
    void aBadAmountOfMemoryIsBadUsage(String amount) throws Exception {
        Shell.Done done = shell.run("npuzzle" + MAIN_JOB + " --max-memory=" + amount);
        assertThat(done.exit()).isEqualTo(2);
        assertThat(done.err()).contains("--max-memory");
    }

    @ParameterizedTest
    @Tag("needs-tools")
    @CsvSource({"1073741824, 1561", "1048576k, 1561", "100m, 268", "1.5GB, 2278", ".001t, 1596"})
    void theHeapFitsTheAmountUnderBusybox(String amount, int megabytes) throws Exception {
        standIn("awk", "exec busybox awk \"$@\"");
        standIn("java", "echo \"$@\"");
        assertThat(shell.output("PATH=$PWD/bin:$PATH JAVA_HOME=$PWD busybox sh \"$NPUZZLE_HOME/bin/npuzzle\""
                        + " --max-memory " + amount))
                .contains("-Xmx" + megabytes + "m ");
    }

    @Test
    @Tag("slow")
    void classesAreSharedAfterAMoveACopyOrDamage() throws Exception {
        Files.move(Shell.unpack(folder), folder.resolve("first"));
        shell.output("first/bin/npuzzle --version && mv first moved");
        assertShares("moved/bin/npuzzle", "");
        shell.output("cp moved/lib/npuzzle.jar copy && cp copy moved/lib/npuzzle.jar");
        assertShares("moved/bin/npuzzle", "");

        shell.output("for archive in moved/lib/*.jsa; do chmod u+w $archive;"
                + " dd if=/dev/zero of=$archive bs=4096 seek=1 count=1000 conv=notrunc; done");
        assertShares("moved/bin/npuzzle", "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Xmx128m", "-Xmx64g"})
    void classesAreSharedUnderAnyHeap(String heap) throws Exception {
        assertShares("npuzzle", heap);
    }

    @Test
    void theJarAloneKnowsWhichStreamsAreTerminals() throws Exception {
        assertThat(shell.run("printf '283164705\\n\\n123804765\\n' | " + JAR + " -f moves"))
                .isEqualTo(SOLVED);
        try (Pty person = shell.atTerminal(JAR + " --goal spiral -f moves > answer")) {
            person.await("Start board").await("> ").type("283164705" + Pty.ENTER);
            assertThat(person.exit()).isZero();
        }
        assertThat(folder.resolve("answer")).hasContent("UULDR");
        try (Pty person = shell.atTerminal(JAR + " fe169b4c0a73d852 -a idastar -H zero --time-limit 1s 2> notes")) {
            assertThat(person.exit()).isEqualTo(3);
        }
        assertThat(folder.resolve("notes")).content().doesNotContain("\033");
    }

    @Test
    void theJarAloneRunsWhereItCannotUnpackItsNativeLibrary() throws Exception {
        assertThat(shell.run(JAR.replace("-jar", "-Djline.tmpdir=nowhere -jar") + MAIN_JOB))
                .isEqualTo(SOLVED);
    }

    /** Java 17 needs direct memory to write anything, even a failure's message. */
    @Test
    @EnabledOnJre(JRE.JAVA_17)
    void aFailureThatCannotBeReportedIsStillAFailure() throws Exception {
        assertThat(shell.run("JAVA_OPTS=-XX:MaxDirectMemorySize=1 npuzzle" + MAIN_JOB)
                        .exit())
                .isEqualTo(4);
    }

    /** The checkout's Maven only hands over the jar. The lock is one that a killed build left. */
    @Test
    @Tag("slow")
    void aCheckoutBuildsWithoutSymbolicLinks() throws Exception {
        standIn("ln", "exit 1");
        standIn(
                "mvnw",
                "for a; do case $a in -Doutput*) cp \"$NPUZZLE_HOME/lib/npuzzle.jar\" \"${a#*=}\";; esac; done");
        shell.output("mkdir -p src/main target/launcher && cp -R \"$PROJECT/src/dist\" src && touch pom.xml"
                + " && cp \"$PROJECT/npuzzle\" bin/mvnw . && sh -c 'echo $$' > target/launcher/lock");
        assertThat(shell.output("PATH=$PWD/bin:$PATH ./npuzzle" + MAIN_JOB)).isEqualTo(SOLVED.out());
    }

    private void assertCannotStart(String launcher) throws Exception {
        Shell.Done done = shell.run(launcher + MAIN_JOB);
        assertThat(done.exit()).isEqualTo(4);
        assertThat(done.out()).isEmpty();
        assertThat(done.err()).contains("npuzzle: cannot").doesNotContain("older");
    }

    private void assertShares(String launcher, String options) throws Exception {
        assertThat(shell.output(
                        "JAVA_OPTS='-Xlog:class+load " + options + "' " + launcher + MAIN_JOB + " | grep cli.Main"))
                .contains("npuzzle.cli.Main source: shared objects file");
    }

    private void standIn(String program, String script) throws Exception {
        Path file = Files.createDirectories(folder.resolve("bin")).resolve(program);
        Files.writeString(file, "#!/bin/sh\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    @Test
    void optionsThatOnlyLookLikeACollectorKeepTheSerialOne() throws Exception {
        standIn("java", "echo \"$@\"");
        assertThat(shell.output("JAVA_HOME=$PWD JAVA_OPTS='-XX:+UseContainerSupport -XX:+DisableExplicitGC' npuzzle"))
                .contains("+UseSerialGC");
    }

    /** The {@code readlink} of older macOS has no {@code -f}. */
    @Test
    void aChainOfLinksLeadsToTheJar() throws Exception {
        standIn("readlink", "[ $# = 1 ] && PATH=${PATH#*:} exec readlink \"$1\"");
        assertThat(
                        shell.output(
                                "mkdir links && ln -s \"$NPUZZLE_HOME/bin/npuzzle\" links/first && ln -s first links/second && PATH=$PWD/bin:$PATH links/second 123456708 -f moves"))
                .isEqualTo("R\n");
    }
}
