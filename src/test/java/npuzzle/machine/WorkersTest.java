package npuzzle.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkersTest {
    private static final long MOMENT_NANOS = 100_000;
    private static final long NANOS_FOR_THE_CALLER_TO_WAKE = 100_000_000;

    @Test
    void everyTaskHasRunOnceWhenTheCallReturns() {
        Workers workers = new Workers(4);
        for (int round = 0; round < 200; round++) {
            AtomicIntegerArray runs = new AtomicIntegerArray(round % 7);
            workers.forEach(runs.length(), () -> task -> {
                LockSupport.parkNanos(MOMENT_NANOS);
                runs.incrementAndGet(task);
            });
            assertThat(IntStream.range(0, runs.length()).allMatch(task -> runs.get(task) == 1))
                    .isTrue();
        }
    }

    @Test
    void aHelperSeesTheInterruptOfACallerThatWaitsForIt() {
        Thread caller = Thread.currentThread();
        Phaser bothAtWork = new Phaser(2);
        AtomicBoolean callerIsDone = new AtomicBoolean();
        AtomicBoolean seen = new AtomicBoolean();
        new Workers(2).forEach(2, () -> task -> {
            bothAtWork.arriveAndAwaitAdvance();
            if (Thread.currentThread().equals(caller)) {
                callerIsDone.set(true);
                return;
            }
            while (!callerIsDone.get() || caller.getState() != Thread.State.WAITING) {
                LockSupport.parkNanos(MOMENT_NANOS);
            }
            caller.interrupt();
            LockSupport.parkNanos(NANOS_FOR_THE_CALLER_TO_WAKE);
            seen.set(caller.isInterrupted());
        });
        assertThat(Thread.interrupted()).as("the caller stays interrupted").isTrue();
        assertThat(seen).isTrue();
    }
}
