package npuzzle.cli.terminal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.jline.nativ.CLibrary;
import org.jline.nativ.Kernel32;
import org.jline.utils.OSUtils;

/** What only the system can do for stdin, stdout and stderr, through JLine's native library. */
final class NativeConsole {
    private static final int ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4;

    private NativeConsole() {}

    /** The descriptors that are terminals, as digits. None counts where the library cannot be loaded. */
    static String terminals() {
        Screen.silenceJLine();
        try {
            return (isTerminal(0) ? "0" : "") + (isTerminal(1) ? "1" : "") + (isTerminal(2) ? "2" : "");
        } catch (LinkageError noLibrary) {
            return "";
        }
    }

    /** A Windows console obeys escape codes only once it is asked to. */
    private static boolean isTerminal(int descriptor) {
        if (!OSUtils.IS_WINDOWS) {
            return CLibrary.isatty(descriptor) == 1;
        }
        int[] mode = new int[1];
        return Kernel32.GetConsoleMode(handle(descriptor), mode) != 0
                && (descriptor == 0
                        || Kernel32.SetConsoleMode(handle(descriptor), mode[0] | ENABLE_VIRTUAL_TERMINAL_PROCESSING)
                                != 0);
    }

    /** Windows numbers its standard handles -10, -11 and -12. */
    private static long handle(int descriptor) {
        return Kernel32.GetStdHandle(Kernel32.STD_INPUT_HANDLE - descriptor);
    }

    /** A Windows console would read bytes in its own code page, so it gets characters. Each write holds whole ones. */
    static OutputStream onWindows(int descriptor) {
        return new OutputStream() {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                char[] text = new String(bytes, offset, length, StandardCharsets.UTF_8).toCharArray();
                if (Kernel32.WriteConsoleW(handle(descriptor), text, text.length, new int[1], 0) == 0) {
                    throw new IOException(Kernel32.getLastErrorMessage());
                }
            }

            @Override
            public void write(int oneByte) throws IOException {
                write(new byte[] {(byte) oneByte});
            }
        };
    }
}
