package npuzzle.cli.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import npuzzle.cli.options.Options;
import npuzzle.feedback.BadRequest;
import npuzzle.input.Task;
import npuzzle.machine.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Works on a stream of puzzles on several threads, and hands on the results in input order. One thread reads, the
 * workers answer, and the caller writes. Reading waits while too much is unwritten, so memory does not grow with the
 * input.
 */
final class Pipeline<R> {
    private static final int BYTES_IN_FLIGHT = 4 << 20;
    private static final int MAX_TASKS_IN_A_CHUNK = 128;

    /**
     * Each puzzle counts as this large at least, which holds even the smallest to about a thousand in flight. The
     * collector copies all of those at each pause.
     */
    private static final int LEAST_BYTES_OF_A_TASK = BYTES_IN_FLIGHT / 1024;

    /** The default search answers a board this small in less time than it takes to hand the board to a thread. */
    private static final int MAX_QUICK_CELLS = 9;

    /** Waking a worker costs as much as several quick puzzles, so it lets a few more join before it begins. */
    private static final long NANOS_TO_GATHER = 300_000;

    private final Invocation call;
    private final int threads;
    private final int quickCells;
    private final Function<Task.Valid, R> work;
    private final Function<Task.Invalid, R> failure;
    private final ExecutorService workers;
    private final Semaphore room = new Semaphore(BYTES_IN_FLIGHT);

    /** The chunks in input order, and then the end of the input, whose value is null. */
    private final BlockingQueue<Future<@Nullable Chunk>> unwritten = new LinkedBlockingQueue<>();

    private @Nullable Chunk open;
    private long read;

    /** What the work on each puzzle is. Puzzles that it answers quickly share a chunk. */
    enum Effort {
        NO_SEARCH(Integer.MAX_VALUE),
        DEFAULT_SEARCH(MAX_QUICK_CELLS),
        NAMED_SEARCH(0);

        private final int quickCells;

        Effort(int quickCells) {
            this.quickCells = quickCells;
        }
    }

    /** The failure gives the result for bad input, and for a puzzle that the work refuses. */
    Pipeline(Invocation call, Effort effort, Function<Task.Valid, R> work, Function<Task.Invalid, R> failure) {
        this.call = call;
        this.work = work;
        this.failure = failure;
        threads = call.get(Options.THREADS);
        quickCells = effort.quickCells;
        workers = Workers.pool(threads);
    }

    void run(Consumer<Consumer<Task>> source, Consumer<List<R>> writer) {
        Workers.pool(1).execute(() -> readAll(source));
        try {
            for (Chunk chunk = next(); chunk != null; chunk = next()) {
                writer.accept(chunk.results);
                chunk.faults.forEach(call::note);
                call.progress().count(chunk.tasks.size());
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
    }

    /** Flushes before any wait, because the writer of the input may be waiting for these records. */
    private @Nullable Chunk next() throws InterruptedException, ExecutionException {
        Future<@Nullable Chunk> first = unwritten.peek();
        if (first == null || !first.isDone()) {
            call.out().flush();
        }
        return unwritten.take().get();
    }

    private void readAll(Consumer<Consumer<Task>> source) {
        FutureTask<@Nullable Chunk> reading = new FutureTask<>(() -> {
            source.accept(this::add);
            call.progress().total(read);
            return null;
        });
        reading.run();
        unwritten.add(reading);
    }

    private void add(Task task) {
        int bytes = (int) Math.min((double) BYTES_IN_FLIGHT / threads, likelyBytes(task));
        room.acquireUninterruptibly(bytes);
        read++;
        boolean shares =
                !(task instanceof Task.Valid valid) || valid.problem().size().cells() <= quickCells;
        if (!shares || open == null || !open.add(task, bytes)) {
            Chunk chunk = new Chunk(shares);
            chunk.add(task, bytes);
            open = shares ? chunk : null;
            unwritten.add(workers.submit(chunk::answer));
        }
    }

    /** A path grows with the cube of the board's side. */
    private static double likelyBytes(Task task) {
        int cells = task instanceof Task.Valid valid ? valid.problem().size().cells() : 0;
        int moves = task instanceof Task.Valid valid && valid.extras().answer() != null
                ? valid.extras().answer().length()
                : 0;
        return (double) LEAST_BYTES_OF_A_TASK + task.id().length() + moves + 12 * cells * Math.sqrt(cells);
    }

    /** Consecutive puzzles. More may join until a worker begins on them. */
    private final class Chunk {
        final List<Task> tasks = new ArrayList<>();
        final List<R> results = new ArrayList<>();
        final List<String> faults = new ArrayList<>();
        int bytes;
        private final boolean shared;
        private boolean begun;

        Chunk(boolean shared) {
            this.shared = shared;
        }

        synchronized boolean add(Task task, int taskBytes) {
            if (begun || tasks.size() == MAX_TASKS_IN_A_CHUNK) {
                return false;
            }
            bytes += taskBytes;
            return tasks.add(task);
        }

        Chunk answer() {
            if (shared) {
                LockSupport.parkNanos(NANOS_TO_GATHER);
            }
            synchronized (this) {
                begun = true;
            }
            for (Task task : tasks) {
                try {
                    results.add(task instanceof Task.Valid valid ? work.apply(valid) : failed((Task.Invalid) task));
                } catch (BadRequest refusal) {
                    results.add(failed(new Task.Invalid(
                            task.id(), task.source(), call.arguments().explain(refusal), task.extras())));
                }
            }
            return this;
        }

        private R failed(Task.Invalid task) {
            faults.add(task.message());
            return failure.apply(task);
        }
    }
}
