package npuzzle.cli.terminal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Writes to stdout or stderr, and waits for a slow reader even if the parent process has made them non-blocking. Only a
 * channel tells how much a full pipe took. An interrupt would close that channel, so it has a thread to itself.
 */
final class BlockingStream extends OutputStream {
    private static final long PAUSE_NANOS = 1_000_000;

    private final FileChannel channel;
    private final Executor writer = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "output");
        thread.setDaemon(true);
        return thread;
    });

    BlockingStream(FileDescriptor descriptor) {
        channel = new FileOutputStream(descriptor).getChannel();
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        IOException fault = CompletableFuture.supplyAsync(() -> drain(ByteBuffer.wrap(bytes, offset, length)), writer)
                .join();
        if (fault != null) {
            throw fault;
        }
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    private @Nullable IOException drain(ByteBuffer bytes) {
        try {
            while (bytes.hasRemaining()) {
                if (channel.write(bytes) == 0) {
                    LockSupport.parkNanos(PAUSE_NANOS);
                }
            }
            return null;
        } catch (IOException fault) {
            return fault;
        }
    }
}
