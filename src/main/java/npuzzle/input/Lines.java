package npuzzle.input;

import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import npuzzle.input.tiles.Chars;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** The numbered lines of an input. A reader may look at the next few before it takes them, and back at the last few. */
public final class Lines {
    /** The record of a 100x100 board is well below this. */
    private static final int MAX_LINE_BYTES = 32 << 20;

    private static final int LINES_REMEMBERED = 256;
    private static final int LONGEST_LINE_REMEMBERED = 2000;
    private static final Duration GRACE = Duration.ofSeconds(2);

    /** Gives each line, and then null. */
    public interface Source {
        @Nullable
        String readLine() throws IOException;

        /** Whether more input has come, so that reading will not wait. */
        default boolean ready() throws IOException {
            return true;
        }
    }

    private final Source source;
    private final boolean impatient;

    /** The lines from number {@code first} on. One that is taken and too long to keep becomes empty. */
    private final List<String> window = new ArrayList<>();

    private int first = 1;
    private int number;
    private boolean ended;
    private @Nullable String fault;
    private int cleanedNumber;
    private String cleaned = "";

    /** An impatient reader serves a program that waits for each line's answer; see {@link #arrives}. */
    Lines(Source source, boolean impatient) {
        this.source = source;
        this.impatient = impatient;
    }

    public static Source of(String text) {
        Iterator<String> lines = text.lines().iterator();
        return () -> lines.hasNext() ? lines.next() : null;
    }

    /** A byte-order mark overrides the encoding. Reading a line over the limit throws {@link IOException}. */
    public static Source of(InputStream bytes, Charset encoding) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(new LineLimit(bytes))
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        String name = Objects.requireNonNullElse(marked.getBOMCharsetName(), encoding.name());
        BufferedReader reader = new BufferedReader(new InputStreamReader(marked, name));
        return new Source() {
            @Override
            public @Nullable String readLine() throws IOException {
                return reader.readLine();
            }

            @Override
            public boolean ready() throws IOException {
                return reader.ready();
            }
        };
    }

    /** A line still to be taken, counted from 0, or null at the end. It waits, so look only where no answer is due. */
    public @Nullable String peek(int index) {
        int at = number + 1 + index - first;
        try {
            while (!ended && window.size() <= at) {
                String line = source.readLine();
                ended = line == null || !window.add(line);
            }
        } catch (IOException e) {
            ended = true;
            fault = e.getMessage();
        }
        return at < window.size() ? window.get(at) : null;
    }

    /** As {@link #peek}, but {@link Chars#cleaned}, and empty at the end. */
    public String peekCleaned(int index) {
        if (cleanedNumber != number + 1 + index) {
            cleaned = Chars.cleaned(Objects.requireNonNullElse(peek(index), ""));
            cleanedNumber = number + 1 + index;
        }
        return cleaned;
    }

    /**
     * Whether another line follows one that was left open. A line that was cut short looks the same, and its writer may
     * be waiting for the error. So an impatient reader gives up after a while, unless the line surely goes on.
     */
    public boolean arrives(boolean surely) {
        long deadline = System.nanoTime() + GRACE.toNanos();
        try {
            while (impatient && !surely && !ended && first + window.size() == number + 1 && !source.ready()) {
                if (System.nanoTime() - deadline > 0 || Thread.currentThread().isInterrupted()) {
                    return false;
                }
                LockSupport.parkNanos(GRACE.toNanos() / 200);
            }
        } catch (IOException e) {
            ended = true;
            fault = e.getMessage();
        }
        return peek(0) != null;
    }

    /** Takes the next line, which must be there. */
    public String take() {
        String line = Objects.requireNonNull(peek(0));
        number++;
        if (line.length() > LONGEST_LINE_REMEMBERED) {
            window.set(number - first, "");
        }
        if (number - first >= 2 * LINES_REMEMBERED) {
            window.subList(0, LINES_REMEMBERED).clear();
            first += LINES_REMEMBERED;
        }
        return line;
    }

    public void skip(int count) {
        for (int i = 0; i < count; i++) {
            take();
        }
    }

    /** Leaves the rest of the input unread. */
    public void stop() {
        ended = true;
        window.subList(number + 1 - first, window.size()).clear();
    }

    /** The number of the line last taken. */
    public int number() {
        return number;
    }

    public String lastCleaned() {
        return Chars.cleaned(remembered(number));
    }

    /** A line that has been read, or an empty one if it is no longer at hand. */
    public String remembered(int line) {
        return line < first || line - first >= window.size() ? "" : window.get(line - first);
    }

    /** Why the lines ended early, if they did. */
    @Nullable
    String fault() {
        return fault;
    }

    private static final class LineLimit extends FilterInputStream {
        private int sinceLineEnd;

        LineLimit(InputStream bytes) {
            super(bytes);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            for (int i = offset; i < offset + count; i++) {
                sinceLineEnd = buffer[i] == '\n' || buffer[i] == '\r' ? 0 : sinceLineEnd + 1;
                if (sinceLineEnd > MAX_LINE_BYTES) {
                    throw new IOException("the line is longer than the limit of 32 MB");
                }
            }
            return count;
        }
    }
}
