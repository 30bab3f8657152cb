package npuzzle.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A user's shell in one folder, with the release archive unpacked and on the path, and a table cache of its own. */
final class Shell {
    static final Path PROJECT = Path.of("").toAbsolutePath();
    static final String VERSION = System.getProperty("version");
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    /** Unpacked once, so that its class archive is made once. */
    static final Path INSTALLED = unpack(PROJECT.resolve("target/installed"));

    record Done(int exit, String out, String err) {}

    /** A running script. It should begin with {@code exec} if it is to be signalled. */
    record Running(Process process, Path out, Path err) implements AutoCloseable {
        Done finish() throws IOException, InterruptedException {
            assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .as("the script ends")
                    .isTrue();
            return new Done(process.exitValue(), Files.readString(out), Files.readString(err));
        }

        void await(Callable<Boolean> condition) throws Exception {
            long deadline = System.nanoTime() + PATIENCE.toNanos();
            while (!condition.call()) {
                assertThat(process.isAlive() && System.nanoTime() < deadline)
                        .as("the script gets that far")
                        .isTrue();
                Thread.sleep(1);
            }
        }

        @Override
        public void close() {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    private final Path folder;

    Shell(Path folder) {
        this.folder = folder;
    }

    Path cache() {
        return folder.resolve("cache");
    }

    Running start(String script) throws IOException {
        Path out = Files.createTempFile(folder, ".out", "");
        Path err = Files.createTempFile(folder, ".err", "");
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment());
        Process process = builder.start();
        process.getOutputStream().close();
        return new Running(process, out, err);
    }

    /** Runs a script with a terminal as its stdin, stdout and stderr. */
    Pty atTerminal(String script) throws IOException {
        return new Pty(script, folder, environment());
    }

    private Map<String, String> environment() {
        Path jdk = Path.of(System.getProperty("java.home"));
        Map<String, String> environment = new HashMap<>(System.getenv());
        // These differ between a desk and a build server, and no test may depend on them.
        environment.keySet().removeAll(Set.of("NO_COLOR", "SHELL", "PYTHONUNBUFFERED"));
        environment.putAll(Map.of(
                "TERM", "xterm",
                "PATH", INSTALLED.resolve("bin") + ":" + jdk.resolve("bin") + ":" + System.getenv("PATH"),
                "JAVA_HOME", jdk.toString(),
                "NPUZZLE_HOME", INSTALLED.toString(),
                "NPUZZLE_CACHE", cache().toString(),
                "XDG_CACHE_HOME", folder.resolve("user-cache").toString(),
                "PROJECT", PROJECT.toString()));
        return environment;
    }

    Done run(String script) throws IOException, InterruptedException {
        try (Running running = start(script)) {
            return running.finish();
        }
    }

    /** The stdout of a script that must succeed. */
    String output(String script) throws IOException, InterruptedException {
        Done done = run(script);
        assertThat(done.exit()).as("%s%n%s%s", script, done.out(), done.err()).isZero();
        return done.out();
    }

    /** Returns the archive's one top folder. */
    static Path unpack(Path into) {
        try {
            Files.createDirectories(into);
            Process tar = new ProcessBuilder("tar", "-xzf", System.getProperty("archive"))
                    .directory(into.toFile())
                    .start();
            assertThat(tar.waitFor()).isZero();
            return into.resolve("npuzzle-" + VERSION);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
