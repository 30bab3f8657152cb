package npuzzle.pattern;

import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import npuzzle.machine.Stopped;
import npuzzle.machine.Waiting;
import org.jspecify.annotations.Nullable;

/** Tables that have been asked for. */
public final class Order<T> {
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile @Nullable T tables;
    private volatile @Nullable Throwable failure;

    Order() {}

    public boolean done() {
        return ended.getCount() == 0;
    }

    /** The tables, if they are ready. */
    public @Nullable T held() {
        return tables;
    }

    /** Whether it has turned out that they do not fit in memory. */
    public boolean tooLarge() {
        return done() && await(() -> {}).isEmpty();
    }

    /**
     * The tables, unless they do not fit in memory.
     *
     * @param check is called now and then, and may throw to stop waiting
     */
    public Optional<T> await(Runnable check) {
        Waiting.until(millis -> ended.await(millis, TimeUnit.MILLISECONDS), check);
        if (failure != null) {
            throw new IllegalStateException("a table could not be made: " + failure, failure);
        }
        return Optional.ofNullable(tables);
    }

    void fill(Supplier<T> make, Runnable ifTooLarge) {
        try {
            tables = make.get();
        } catch (Stopped | OutOfMemoryError e) {
            ifTooLarge.run();
        } catch (RuntimeException | Error e) {
            failure = e;
        } finally {
            ended.countDown();
        }
    }
}
