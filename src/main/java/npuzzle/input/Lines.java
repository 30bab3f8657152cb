package npuzzle.input;

import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Numbered lines, of which a reader may look at the next few before it takes them. */
public final class Lines {
    /** The result for a 100x100 board is well below this. */
    private static final int MAX_LINE_BYTES = 32 << 20;

    private static final List<String> SPREADSHEET_ERRORS =
            List.of("#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!");

    /** Gives each line, and then null. */
    public interface Source {
        @Nullable
        String readLine() throws IOException;
    }

    private final Source source;
    private final List<String> ahead = new ArrayList<>();
    private int number;
    private boolean ended;
    private @Nullable String fault;

    Lines(Source source) {
        this.source = source;
    }

    static Source of(String text) {
        Iterator<String> lines = text.lines().iterator();
        return () -> lines.hasNext() ? lines.next() : null;
    }

    /** A byte-order mark overrides the encoding. Reading a line over the limit throws {@link IOException}. */
    static Source of(InputStream bytes, Charset encoding) throws IOException {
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
        return new BufferedReader(new InputStreamReader(marked, name))::readLine;
    }

    /** Takes a line, or gives null at the end. */
    @Nullable
    String next() {
        if (peek(0) == null) {
            return null;
        }
        number++;
        return ahead.remove(0);
    }

    void take(int count) {
        for (int i = 0; i < count; i++) {
            next();
        }
    }

    /** A line still to be taken, counted from 0. It waits for input, so look only where no answer is due. */
    @Nullable
    String peek(int index) {
        try {
            while (!ended && ahead.size() <= index) {
                String line = source.readLine();
                ended = line == null || !ahead.add(line);
            }
        } catch (IOException e) {
            ended = true;
            fault = e.getMessage();
        }
        return index < ahead.size() ? ahead.get(index) : null;
    }

    /** As {@link #peek}, but {@link #bare}, and empty at the end. */
    String peekBare(int index) {
        return bare(Objects.requireNonNullElse(peek(index), ""));
    }

    /** The number of the line last taken. */
    int number() {
        return number;
    }

    /** Why the lines ended early, if they did. */
    @Nullable
    String fault() {
        return fault;
    }

    /** Plain, without its comment, and with whole numbers written as such. */
    static String bare(String line) {
        String text = plain(line);
        int mark = text.indexOf('#');
        text = mark < 0 || !isComment(text.substring(mark)) ? text : text.substring(0, mark);
        // Slashes also part rows, so only words after them are a comment.
        int slashes = text.indexOf(" //");
        if (slashes > 0
                && Titles.areSeveralTiles(text.substring(0, slashes))
                && !Titles.areTiles(text.substring(slashes))) {
            text = text.substring(0, slashes);
        }
        return text.indexOf('+') < 0 ? text : Scientific.spelledOut(text);
    }

    /** A spreadsheet's error, such as {@code #REF!}, stands for a tile and is no comment. */
    static boolean isComment(String line) {
        String text = line.stripLeading();
        return text.startsWith("#") && SPREADSHEET_ERRORS.stream().noneMatch(text::startsWith);
    }

    static boolean hasLetter(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '9' && Character.isLetter(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    static boolean hasLetterOrDigit(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isLetterOrDigit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Turns full-width characters, typographic marks and box drawing into their ASCII twins. */
    static String plain(String line) {
        int ascii = 0;
        while (ascii < line.length() && line.charAt(ascii) < 128) {
            ascii++;
        }
        if (ascii == line.length()) {
            return line;
        }
        char[] plain = Normalizer.normalize(line, Normalizer.Form.NFKC).toCharArray();
        for (int i = 0; i < plain.length; i++) {
            plain[i] = plain(plain[i]);
        }
        return new String(plain);
    }

    private static char plain(char c) {
        return switch (c) {
            case '│', '┃', '║' -> '|';
            case '、' -> ',';
            case '‘', '’', '“', '”' -> '"';
            case '−', '–', '—', '‐' -> '-';
            case '\uFEFF', '\u200B' -> ' ';
            default -> Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(c)) ? '-' : c;
        };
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
