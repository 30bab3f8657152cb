package npuzzle.cli;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import npuzzle.board.Puzzle;
import npuzzle.input.Task;
import npuzzle.machine.Workers;
import npuzzle.output.Answer;
import org.jspecify.annotations.Nullable;

/**
 * Answers a stream of puzzles on several threads and writes the records in input order. One thread reads, the workers
 * answer, and the caller writes. Reading waits while too much is unwritten, so memory does not grow with the input.
 */
final class Pipeline {
    private static final int BYTES_IN_FLIGHT = 4 << 20;
    private static final int MAX_TASKS_IN_A_CHUNK = 512;

    /**
     * What is written for one task.
     *
     * @param fault what stderr is told too
     */
    record Line(String text, Exit exit, @Nullable String fault) {}

    private final int threads;
    private final Predicate<Puzzle> quick;
    private final Function<Task, Line> lines;
    private final ExecutorService workers;
    private final Semaphore room = new Semaphore(BYTES_IN_FLIGHT);

    /** The chunks in input order, and then the end of the input, whose value is null. */
    private final BlockingQueue<Future<@Nullable Chunk>> unwritten = new LinkedBlockingQueue<>();

    private @Nullable Chunk open;
    private long read;

    /** Quick puzzles share a chunk, for handing one to a thread costs more than answering it. */
    Pipeline(int threads, Predicate<Puzzle> quick, Function<Task, Line> lines) {
        this.threads = threads;
        this.quick = quick;
        this.lines = lines;
        workers = Workers.pool(threads);
    }

    static Pipeline ofAnswers(
            int threads, Function<Task.Valid, Answer> answers, Predicate<Puzzle> quick, Function<Answer, String> text) {
        return new Pipeline(threads, quick, task -> {
            Answer answer = task instanceof Task.Valid valid
                    ? answers.apply(valid)
                    : Answer.invalid(task.id(), task.source(), ((Task.Invalid) task).message());
            Exit exit = Exit.of(answer.status());
            return new Line(text.apply(answer), exit, exit == Exit.BAD_INPUT ? answer.message() : null);
        });
    }

    /** Returns the exit codes that the lines ask for. The header is written with the first record. */
    Set<Exit> run(Consumer<Consumer<Task>> source, String header, Terminal terminal, Progress progress) {
        Workers.pool(1).execute(() -> readAll(source, progress));
        Set<Exit> exits = EnumSet.noneOf(Exit.class);
        try {
            for (Chunk chunk = next(terminal.out()); chunk != null; chunk = next(terminal.out())) {
                terminal.out().print(exits.isEmpty() ? header + chunk.text : chunk.text.toString());
                chunk.faults.forEach(terminal.err()::note);
                exits.addAll(chunk.exits);
                progress.count(chunk.tasks.size());
                room.release(chunk.bytes);
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) Objects.requireNonNull(e.getCause());
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        } finally {
            workers.shutdownNow();
        }
        return exits;
    }

    /** Flushes before any wait, because the writer of the input may be waiting for these records. */
    private @Nullable Chunk next(Output out) throws InterruptedException, ExecutionException {
        Future<@Nullable Chunk> first = unwritten.peek();
        if (first == null || !first.isDone()) {
            out.flush();
        }
        return unwritten.take().get();
    }

    private void readAll(Consumer<Consumer<Task>> source, Progress progress) {
        FutureTask<@Nullable Chunk> reading = new FutureTask<>(() -> {
            source.accept(this::add);
            progress.total(read);
            return null;
        });
        reading.run();
        unwritten.add(reading);
    }

    private void add(Task task) {
        int bytes = (int) Math.min((double) BYTES_IN_FLIGHT / threads, likelyBytes(task));
        room.acquireUninterruptibly(bytes);
        read++;
        boolean shares = !(task instanceof Task.Valid valid) || quick.test(valid.puzzle());
        if (!shares || open == null || !open.add(task, bytes)) {
            Chunk chunk = new Chunk();
            chunk.add(task, bytes);
            open = shares ? chunk : null;
            unwritten.add(workers.submit(chunk::answer));
        }
    }

    /** A path grows with the cube of the board's side. */
    private static double likelyBytes(Task task) {
        int cells = task instanceof Task.Valid valid ? valid.puzzle().size().cells() : 0;
        int moves = task instanceof Task.Valid valid && valid.moves() != null
                ? valid.moves().length()
                : 0;
        return 300.0 + task.id().length() + moves + 12 * cells * Math.sqrt(cells);
    }

    /** Consecutive puzzles. More may join until a worker begins on them. */
    private final class Chunk {
        final List<Task> tasks = new ArrayList<>();
        final StringBuilder text = new StringBuilder();
        final List<String> faults = new ArrayList<>();
        final Set<Exit> exits = EnumSet.noneOf(Exit.class);
        int bytes;
        private boolean begun;

        synchronized boolean add(Task task, int taskBytes) {
            if (begun || tasks.size() == MAX_TASKS_IN_A_CHUNK) {
                return false;
            }
            bytes += taskBytes;
            return tasks.add(task);
        }

        Chunk answer() {
            synchronized (this) {
                begun = true;
            }
            for (Task task : tasks) {
                Line line = lines.apply(task);
                text.append(line.text());
                exits.add(line.exit());
                if (line.fault() != null) {
                    faults.add(line.fault());
                }
            }
            return this;
        }
    }
}
