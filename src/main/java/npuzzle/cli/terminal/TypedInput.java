package npuzzle.cli.terminal;

import java.io.IOException;
import java.io.InputStream;

/**
 * Stdin at a terminal. A terminal can be read again after Ctrl-D, but this stays ended. Until then the status line
 * keeps away, for it would erase what is being typed.
 */
final class TypedInput extends InputStream {
    private final InputStream keys;
    private final Messages err;
    private boolean ended;

    TypedInput(InputStream keys, Messages err) {
        this.keys = keys;
        this.err = err;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (ended) {
            return -1;
        }
        err.typing(true);
        int count = keys.read(buffer, offset, length);
        ended = count < 0;
        err.typing(!ended);
        return count;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }
}
