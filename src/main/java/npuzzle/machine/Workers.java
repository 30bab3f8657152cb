package npuzzle.machine;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Spreads numbered tasks over the cores. The caller always works, and helper threads join it when they are free, so
 * many callers can share one set of helpers without waiting for each other.
 */
public final class Workers {
    private final int threads;
    private @Nullable ThreadPoolExecutor helpers;

    public Workers(int threads) {
        this.threads = threads;
    }

    public int threads() {
        return threads;
    }

    /**
     * Runs the tasks 0 to count - 1, starting them in order. The first failure stops the rest and is rethrown.
     *
     * @param workers gives each thread that takes part its own worker
     */
    public void forEach(int count, Supplier<IntConsumer> workers) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        AtomicInteger running = new AtomicInteger();
        Thread caller = Thread.currentThread();
        Runnable work = () -> {
            running.incrementAndGet();
            try {
                if (next.get() < count) {
                    IntConsumer worker = workers.get();
                    for (int task = next.getAndIncrement(); task < count; task = next.getAndIncrement()) {
                        worker.accept(task);
                    }
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
                next.set(count);
            } finally {
                running.decrementAndGet();
                LockSupport.unpark(caller);
            }
        };
        int invited = Math.min(threads, count) - 1;
        for (int i = 0; i < invited; i++) {
            helpers().execute(work);
        }
        work.run();
        for (int i = 0; i < invited; i++) {
            helpers().remove(work);
        }
        // A lock or a latch would clear the caller's interrupt, which the helpers must see in order to stop.
        while (running.get() > 0) {
            LockSupport.park(this);
        }
        if (failure.get() instanceof RuntimeException e) {
            throw e;
        } else if (failure.get() instanceof Error e) {
            throw e;
        }
    }

    /** Threads that never keep the program alive, and that end when idle. */
    public static ThreadPoolExecutor pool(int threads) {
        ThreadPoolExecutor pool =
                new ThreadPoolExecutor(threads, threads, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                    Thread thread = new Thread(work, "npuzzle");
                    thread.setDaemon(true);
                    return thread;
                });
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    private synchronized ThreadPoolExecutor helpers() {
        if (helpers == null) {
            helpers = pool(threads - 1);
        }
        return helpers;
    }
}
