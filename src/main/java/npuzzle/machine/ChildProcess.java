package npuzzle.machine;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** A shell command that answers each line with one line. It is ended, with all that it started, when this program ends. */
public final class ChildProcess {
    /** The answers to so many questions fit in a pipe, so the child never waits for us while we wait for it. */
    public static final int MOST_QUESTIONS = 200;

    private static final long SECONDS_OF_SILENCE = 4;
    private static final long MILLIS_TO_END_IF_IDLE = 5000;
    private static final long MILLIS_TO_END_IF_BUSY = 200;

    private final String command;
    private final Consumer<String> notes;
    private final Process process;
    private final Writer questions;
    private final BufferedReader answers;

    /** A read from a pipe cannot be broken off, so it is done on this thread. That also keeps callers' lines apart. */
    private final ExecutorService conversation = Workers.pool(1);

    private final AtomicBoolean noted = new AtomicBoolean();
    private volatile long lastWord;
    private volatile boolean busy;
    private volatile boolean ending;

    public ChildProcess(String command, Consumer<String> notes) throws IOException {
        this.command = command;
        this.notes = notes;
        // Ctrl-C reaches the child too. It is left running, so that the search can end as interrupted and not as
        // failed.
        List<String> shell = File.separatorChar == '\\'
                ? List.of("cmd", "/s", "/c", '"' + command + '"')
                : List.of("sh", "-c", "trap '' INT; " + command);
        process = new ProcessBuilder(shell)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        questions = process.outputWriter(StandardCharsets.UTF_8);
        answers = process.inputReader(StandardCharsets.UTF_8);
        Runtime.getRuntime().addShutdownHook(new Thread(this::end));
    }

    public String command() {
        return command;
    }

    /** The answers, which are too few if the child has ended, and too many if it says more than it is asked. The check is run meanwhile, and may throw to give up. */
    public List<String> ask(List<String> lines, Runnable check) {
        lastWord = System.nanoTime();
        return Waiting.forResult(conversation.submit(() -> exchange(lines)), () -> {
            check.run();
            if (System.nanoTime() - lastWord > TimeUnit.SECONDS.toNanos(SECONDS_OF_SILENCE) && !noted.getAndSet(true)) {
                notes.accept(
                        "'" + command + "' has not answered for " + SECONDS_OF_SILENCE
                                + " seconds; unless it is only slow, let it flush each line, as print(h, flush=True) does in Python");
            }
        });
    }

    private List<String> exchange(List<String> lines) throws IOException {
        busy = true;
        try {
            questions.write(String.join("\n", lines) + "\n");
            questions.flush();
        } catch (IOException gone) {
            // It may have said something before it ended, and that tells more.
        }
        List<String> heard = new ArrayList<>();
        for (String line; heard.size() < lines.size() && (line = answers.readLine()) != null; ) {
            heard.add(line);
            lastWord = System.nanoTime();
        }
        if (answers.ready()) {
            heard.add("");
        }
        busy = false;
        while (ending && heard.size() < lines.size()) {
            LockSupport.park(); // We ended the child ourselves, which is no failure to report.
        }
        return heard;
    }

    /** The end of its input lets an idle child finish by itself. */
    private void end() {
        ending = true;
        List<ProcessHandle> descendants = process.descendants().toList();
        conversation.execute(this::closeInput);
        try {
            process.waitFor(busy ? MILLIS_TO_END_IF_BUSY : MILLIS_TO_END_IF_IDLE, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    private void closeInput() {
        try {
            questions.close();
        } catch (IOException gone) {
            // It has ended already.
        }
    }
}
