package npuzzle.input;

import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** The numbered lines of an input, and the notes about them. A reader may look at the next few before it takes them. */
public final class Lines {
    /** The record of a 100x100 board is well below this. */
    public static final int MAX_LINE_BYTES = 32 << 20;

    /** How many lines without tiles a reader looks past, so that its memory does not grow with the input. */
    public static final int MAX_LOOKAHEAD = 1000;

    /** What a decoder leaves of bytes that it cannot read. */
    public static final char UNDECODED = '\uFFFD';

    private static final int MOST_LINES_QUOTED = 20;

    private final @Nullable String file;
    private final Consumer<String> notes;
    private final List<String> ahead = new ArrayList<>();
    private final Set<String> said = new HashSet<>();

    /** Null once it has ended. */
    private @Nullable BufferedReader source;

    private Entry.@Nullable Bad fault;
    private int number;
    private long skipped;

    /** The file's name is null for text that is from none. */
    Lines(@Nullable String file, BufferedReader source, Consumer<String> notes) {
        this.file = file;
        this.source = source;
        this.notes = notes;
    }

    static BufferedReader of(String text) {
        return new BufferedReader(new StringReader(text), text.length() + 1);
    }

    /** Reading a line over the limit throws {@link IOException}. */
    static BufferedReader of(InputStream bytes, Charset encoding) throws IOException {
        InputStream limited = new FilterInputStream(bytes) {
            private int sinceLineEnd;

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
        };
        return new BufferedReader(decoded(limited, encoding));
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
        while (source != null && ahead.size() <= index) {
            try {
                String line = source.readLine();
                if (line == null) {
                    source = null;
                } else {
                    ahead.add(checked(line));
                }
            } catch (IOException e) {
                source = null;
                fault = Entry.Bad.of(at(number + ahead.size() + 1), String.valueOf(e.getMessage()), Entry.Bad.UNKNOWN);
            }
        }
        return index < ahead.size() ? ahead.get(index) : null;
    }

    public String peekOrEmpty(int index) {
        return Objects.requireNonNullElse(peek(index), "");
    }

    /** Whether the next line can be looked at without waiting. */
    public boolean ready() {
        try {
            return source == null || !ahead.isEmpty() || source.ready();
        } catch (IOException broken) {
            return true; // Reading will report it.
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

    public Position at(int line) {
        return new Position(file, line);
    }

    /** The remaining lines, for a library's parser. It gets one line at a time, because that line's answer may be due. */
    public Reader rest() {
        return new Reader() {
            private Reader line = Reader.nullReader();

            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                int count = line.read(buffer, offset, length);
                if (count < 0 && peek(0) != null) {
                    line = new StringReader(take() + "\n");
                    return line.read(buffer, offset, length);
                }
                return count;
            }

            @Override
            public void close() {}
        };
    }

    /** Says something that holds of many lines only at the first. */
    public void noteOnce(int line, String message) {
        if (said.add(message)) {
            notes.accept(at(line).before(message));
        }
    }

    /** Notes text that cannot be a board. Only the first few are quoted. */
    public void skipped(int line, String text) {
        if (++skipped <= MOST_LINES_QUOTED) {
            notes.accept(at(line).before("skipped " + InputException.quote(text.strip())));
        }
    }

    /** Gives the last note, and the reason why the lines ended early if they did. */
    void finish(Consumer<Entry> entries) {
        if (skipped > MOST_LINES_QUOTED) {
            noteOnce(0, "skipped " + skipped + " lines in all");
        }
        if (fault != null) {
            entries.accept(fault);
        }
    }

    private String checked(String line) throws IOException {
        if (line.indexOf('\0') >= 0) {
            throw new IOException(
                    "this is not text; save a spreadsheet as CSV, or name the character set with --encoding");
        } else if (line.indexOf(UNDECODED) >= 0 && !line.startsWith("#")) {
            noteOnce(
                    number + ahead.size() + 1, "some characters do not decode; name the character set with --encoding");
        }
        return line;
    }
}
