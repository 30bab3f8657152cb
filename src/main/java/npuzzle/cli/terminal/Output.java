package npuzzle.cli.terminal;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import npuzzle.output.Sink;
import npuzzle.output.Text;
import org.jspecify.annotations.Nullable;

/** Stdout, buffered. A signal that ends the program waits for a call that is printing. */
public final class Output implements Sink {
    private static final int BUFFER_CHARS = 1 << 16;
    private static final long MILLIS_TO_FINISH = 2000;

    /** Nobody reads any more, as after {@code | head}. */
    public static final class ReaderGone extends RuntimeException {}

    private final OutputStream bytes;
    private final @Nullable Messages sameScreen;
    private final StringBuilder pending = new StringBuilder();
    private boolean closed;

    /** Where messages share the screen, their progress bar makes way for the output. */
    public Output(OutputStream bytes, @Nullable Messages sameScreen) {
        this.bytes = bytes;
        this.sameScreen = sameScreen;
    }

    @Override
    public synchronized void printWhole(Runnable printing) {
        printing.run();
    }

    @Override
    public synchronized void print(String text) {
        if (pending.append(text).length() >= BUFFER_CHARS) {
            flush();
        }
    }

    @Override
    public void say(String text) {
        print(sameScreen == null ? text : Text.wrapped(text));
    }

    public synchronized void flush() {
        byte[] text = pending.toString().getBytes(StandardCharsets.UTF_8);
        pending.setLength(0);
        if (closed || text.length == 0) {
            return;
        }
        if (sameScreen == null) {
            write(text);
        } else {
            sameScreen.withoutStatus(() -> write(text));
        }
    }

    /** Writes what is pending and nothing after it. A reader that has stopped reading is not waited for long. */
    void finish() {
        Thread last = new Thread(this::close);
        last.start();
        try {
            last.join(MILLIS_TO_FINISH);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void close() {
        try {
            flush();
        } catch (ReaderGone | UncheckedIOException e) {
            // The program is ending with a signal's exit code already.
        }
        closed = true;
    }

    private void write(byte[] text) {
        try {
            bytes.write(text);
        } catch (IOException e) {
            closed = true;
            throw isBrokenPipe(e)
                    ? new ReaderGone()
                    : new UncheckedIOException("cannot write the output: " + e.getMessage(), e);
        }
    }

    /** Java gives no error number and words the error by the locale, so a pipe is broken here to compare the words. */
    private static boolean isBrokenPipe(IOException fault) {
        try {
            Pipe pipe = Pipe.open();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                pipe.source().close();
                sink.write(ByteBuffer.allocate(1));
            }
        } catch (IOException broken) {
            if (Objects.equals(broken.getMessage(), fault.getMessage())) {
                return true;
            }
        }
        // On Windows, a Pipe is made of sockets and fails in other words.
        return String.valueOf(fault.getMessage()).contains("pipe");
    }
}
