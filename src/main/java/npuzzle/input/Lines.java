package npuzzle.input;

import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** The numbered lines of an input. A reader may look at the next few before it takes them. */
public final class Lines {
    /** The record of a 100x100 board is well below this. */
    public static final int MAX_LINE_BYTES = 32 << 20;

    /** How many lines without tiles a reader looks past, so that its memory does not grow with the input. */
    public static final int MAX_LOOKAHEAD = 1000;

    /** What a decoder leaves of bytes that it cannot read. */
    public static final char UNDECODED = '\uFFFD';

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
    private final Notes notes;
    private final List<String> ahead = new ArrayList<>();
    private int number;
    private boolean ended;
    private Entry.@Nullable Bad fault;

    Lines(Source source, Notes notes) {
        this.source = source;
        this.notes = notes;
    }

    public static Source of(String text) {
        Iterator<String> lines = (text.indexOf('\n') < 0 && text.indexOf('\r') < 0
                        ? List.of(text)
                        : text.lines().toList())
                .iterator();
        return () -> lines.hasNext() ? lines.next() : null;
    }

    /** Reading a line over the limit throws {@link IOException}. */
    static Source of(InputStream bytes, Charset encoding) throws IOException {
        BufferedReader reader = new BufferedReader(decoded(new LineLimit(bytes), encoding));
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

    /** Bytes as text. A byte-order mark overrides the encoding. */
    public static Reader decoded(InputStream bytes, Charset encoding) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        return new InputStreamReader(marked, Objects.requireNonNullElse(marked.getBOMCharsetName(), encoding.name()));
    }

    /** A line still to be taken, counted from 0, or null at the end. It waits, so look only where no answer is due. */
    public @Nullable String peek(int index) {
        try {
            while (!ended && ahead.size() <= index) {
                String line = source.readLine();
                ended = line == null || !ahead.add(checked(line));
            }
        } catch (IOException e) {
            fail(e);
        }
        return index < ahead.size() ? ahead.get(index) : null;
    }

    /** Whether the next line can be looked at without waiting. */
    public boolean ready() {
        try {
            return ended || !ahead.isEmpty() || source.ready();
        } catch (IOException e) {
            fail(e);
            return true;
        }
    }

    /** Takes the next line, which must be there. */
    public String take() {
        Objects.requireNonNull(peek(0));
        number++;
        return ahead.remove(0);
    }

    /** The number of the line last taken. */
    public int number() {
        return number;
    }

    /** The remaining lines, for a library's parser. It gets one line at a time, because that line's answer may be due. */
    public Reader rest() {
        return new Reader() {
            private String line = "";
            private int at;

            @Override
            public int read(char[] buffer, int offset, int length) {
                if (at == line.length()) {
                    if (peek(0) == null) {
                        return -1;
                    }
                    line = take() + "\n";
                    at = 0;
                }
                int count = Math.min(length, line.length() - at);
                line.getChars(at, at + count, buffer, offset);
                at += count;
                return count;
            }

            @Override
            public void close() {}
        };
    }

    /** Why the lines ended early, if they did. */
    Entry.@Nullable Bad fault() {
        return fault;
    }

    private String checked(String line) throws IOException {
        if (line.indexOf('\0') >= 0) {
            throw new IOException(
                    "this is not text; save a spreadsheet as CSV, or name the character set with --encoding");
        } else if (line.indexOf(UNDECODED) >= 0 && !line.startsWith("#")) {
            notes.once(
                    number + ahead.size() + 1,
                    "some characters do not decode, so titles and names are lost; name the character set with --encoding");
        }
        return line;
    }

    private void fail(IOException e) {
        ended = true;
        fault = Entry.Bad.at(notes.at(number + ahead.size() + 1), String.valueOf(e.getMessage()));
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
