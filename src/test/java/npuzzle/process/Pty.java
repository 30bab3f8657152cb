package npuzzle.process;

import static org.assertj.core.api.Assertions.assertThat;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A person's end of a pseudo-terminal of 80 columns and 24 rows, in which a script runs. */
final class Pty implements AutoCloseable {
    static final String ENTER = "\r";
    static final String BACKSPACE = "\177";
    static final String CTRL_C = "\003";
    static final String CTRL_D = "\004";
    static final String CTRL_BACKSLASH = "\034";

    // The arrows, as an xterm sends them once a program has asked for its keypad.
    static final String UP = "\033OA";
    static final String RIGHT = "\033OC";
    static final String LEFT = "\033OD";

    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final PtyProcess process;
    private final Thread watcher = new Thread(this::watch);
    private final StringBuilder shown = new StringBuilder();
    private int seen;
    private boolean hungUp;

    Pty(String script, Path folder, Map<String, String> environment) throws IOException {
        process = new PtyProcessBuilder(new String[] {"sh", "-c", script})
                .setDirectory(folder.toString())
                .setEnvironment(environment)
                .setInitialColumns(80)
                .setInitialRows(24)
                .start();
        watcher.start();
    }

    /** Waits until the text appears after whatever was last waited for. */
    synchronized Pty await(String text) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (shown.indexOf(text, seen) < 0 && !hungUp && System.nanoTime() < deadline) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        assertThat(shown.substring(seen)).as("the terminal").contains(text);
        seen = shown.indexOf(text, seen) + text.length();
        return this;
    }

    Pty type(String keys) throws IOException {
        process.getOutputStream().write(keys.getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
        return this;
    }

    /** All that was written so far, with its escape codes. */
    synchronized String shown() {
        return shown.toString();
    }

    /** Waits for the script's end, and returns its exit code. */
    int exit() throws InterruptedException {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("the script ends, after %s", shown())
                .isTrue();
        watcher.join(PATIENCE.toMillis());
        return process.exitValue();
    }

    @Override
    public void close() {
        ProcessHandle.of(process.pid()).ifPresent(sh -> sh.descendants().forEach(ProcessHandle::destroyForcibly));
        process.destroyForcibly();
    }

    private void watch() {
        try (Reader screen = process.inputReader(StandardCharsets.UTF_8)) {
            for (int next = screen.read(); next >= 0; next = screen.read()) {
                show((char) next);
            }
        } catch (IOException e) {
            // Linux reports the end of a terminal as an error.
        }
        hangUp();
    }

    private synchronized void show(char next) {
        shown.append(next);
        notifyAll();
    }

    private synchronized void hangUp() {
        hungUp = true;
        notifyAll();
    }
}
