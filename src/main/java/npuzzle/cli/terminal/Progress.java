package npuzzle.cli.terminal;

import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import npuzzle.feedback.Listener;
import npuzzle.output.Text;
import org.jspecify.annotations.Nullable;

/** Shows a solver's notes and, on a terminal, a bar for whatever takes long: a batch, else a table or an iteration. */
public final class Progress implements Listener, AutoCloseable {
    private static final long QUIET_NANOS = 300_000_000;
    private static final int STEPS = 100;

    private final Messages err;
    private final long began = System.nanoTime();
    private @Nullable ProgressBar bar;
    private boolean batch;
    private boolean closed;
    private long done;
    private long total = -1;

    public Progress(Messages err) {
        this.err = err;
    }

    @Override
    public void note(String message) {
        err.note(message);
    }

    @Override
    public synchronized void progress(String task, double share) {
        if (batch) {
            count(0);
            if (bar != null) {
                bar.setExtraMessage(share < 1 ? task : "");
            }
        } else if (share >= 1) {
            hide();
        } else if (due()) {
            show((long) (share * STEPS), STEPS).setExtraMessage(task);
        }
    }

    /** Adds to the puzzles of a batch that are done. */
    public synchronized void count(int more) {
        batch = true;
        done += more;
        if (due()) {
            show(done, total);
        }
    }

    /** A batch learns its size only when its input ends. */
    public synchronized void total(long puzzles) {
        total = puzzles;
        count(0);
    }

    @Override
    public synchronized void close() {
        closed = true;
        hide();
    }

    private boolean due() {
        return err.watched() && !closed && System.nanoTime() - began > QUIET_NANOS;
    }

    /** A negative end stands for an unknown one. */
    private ProgressBar show(long step, long end) {
        if (bar == null) {
            bar = new ProgressBarBuilder()
                    .setInitialMax(end)
                    .startsFrom(step, Duration.ZERO)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(err::status, Text.COLUMNS))
                    .build();
        }
        return bar.maxHint(end).stepTo(step);
    }

    private void hide() {
        if (bar != null) {
            bar.close();
            bar = null;
            err.status("");
        }
    }
}
