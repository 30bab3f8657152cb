package npuzzle.input;

import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.text.Normalizer;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Bytes to lines, and a line to its plain form. */
public final class Lines {
    /** The result for a 100x100 board is well below this. */
    private static final int MAX_LINE_BYTES = 32 << 20;

    private Lines() {}

    /** UTF-8, or UTF-16 behind a byte-order mark. Reading a line over the limit throws {@link InputException}. */
    public static BufferedReader of(InputStream bytes) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(new LineLimit(bytes))
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new BufferedReader(
                new InputStreamReader(marked, Objects.requireNonNullElse(marked.getBOMCharsetName(), "UTF-8")));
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
                    throw new InputException("the line is longer than the limit of 32 MB");
                }
            }
            return count;
        }
    }
}
