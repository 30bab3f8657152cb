package npuzzle.cli.terminal;

import java.io.Closeable;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import npuzzle.output.path.PathCursor;
import npuzzle.output.path.Walkthrough;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal.Signal;
import org.jline.utils.AttributedString;
import org.jline.utils.NonBlocking;
import org.jline.utils.OSUtils;
import org.jspecify.annotations.Nullable;

/** Shows a path one step a key, each drawn over the last. Closing it gives the terminal its modes back. */
public final class Follower implements Closeable {
    /** For a terminal that does not know its size. */
    private static final Size USUAL_SIZE = new Size(80, 24);

    private enum Key {
        ON,
        BACK,
        QUIT,
        OTHER
    }

    private final org.jline.terminal.Terminal screen = Screen.open();
    private final Walkthrough walkthrough;
    private final PathCursor cursor;
    private Size size = measure();
    private int linesDrawn;

    public Follower(Walkthrough walkthrough) throws IOException {
        cursor = walkthrough.cursor();
        this.walkthrough = walkthrough;
    }

    /** Whether keys can be read one by one. JLine falls back on a dumb terminal where they cannot. */
    public boolean isPossible() {
        return !screen.getType().startsWith(org.jline.terminal.Terminal.TYPE_DUMB);
    }

    public int rows() {
        return size.getRows();
    }

    /** Returns when the person quits or goes on from the last step, or a signal comes. */
    public void follow(InputStream stdin) {
        screen.handle(Signal.WINCH, signal -> resized());
        screen.handle(Signal.CONT, signal -> begin());
        begin();
        // On Unix the screen's own reader sets modes as it reads, which could undo their restoring at a signal.
        BindingReader keyboard = new BindingReader(
                OSUtils.IS_WINDOWS ? screen.reader() : NonBlocking.nonBlocking("keys", stdin, StandardCharsets.UTF_8));
        KeyMap<Key> keys = keys();
        Signals.stopping(() -> {
            try {
                while (obey(keyboard.readBinding(keys))) {
                    draw();
                }
            } catch (IOError e) {
                if (!(e.getCause() instanceof InterruptedIOException)) {
                    throw e;
                }
            }
            return cursor;
        });
        screen.writer().print("\n\n");
    }

    @Override
    public void close() throws IOException {
        screen.flush();
        screen.close();
    }

    /** Waits for keys one by one, but leaves Ctrl-C a signal. A shell undoes this when the program is suspended. */
    private synchronized void begin() {
        Attributes before = screen.enterRawMode();
        Attributes raw = screen.getAttributes();
        raw.setControlChar(Attributes.ControlChar.VINTR, before.getControlChar(Attributes.ControlChar.VINTR));
        raw.setControlChar(Attributes.ControlChar.VMIN, 1);
        raw.setControlChar(Attributes.ControlChar.VTIME, 0);
        screen.setAttributes(raw);
        linesDrawn = 0;
        draw();
    }

    private synchronized void resized() {
        size = measure();
        draw();
    }

    /** Returns whether to go on. The key is null at the end of the input. */
    private synchronized boolean obey(@Nullable Key key) {
        if (key == null || key == Key.QUIT || (key == Key.ON && cursor.atEnd())) {
            return false;
        } else if (key == Key.ON) {
            cursor.forward();
        } else if (key == Key.BACK) {
            cursor.back();
        }
        return true;
    }

    /** What wraps or scrolls cannot be drawn over, so a board that is too large is left out. */
    private synchronized void draw() {
        int columns = size.getColumns() - 1;
        List<String> lines = new ArrayList<>(List.of(walkthrough.instruction(cursor.step())));
        List<String> board = walkthrough.board(cursor.step()).lines().toList();
        if (board.size() + 2 <= size.getRows()
                && board.stream().allMatch(row -> AttributedString.fromAnsi(row).columnLength() <= columns)) {
            lines.addAll(board);
        }
        lines.add(cursor.atEnd() ? "Solved. space: end   left: back" : "space: next   left: back   q: quit");
        lines.replaceAll(line ->
                AttributedString.fromAnsi(line).columnSubSequence(0, columns).toAnsi());
        String erase = "\r" + (linesDrawn > 1 ? "\033[" + (linesDrawn - 1) + "A" : "") + "\033[K";
        screen.writer().print(erase + String.join("\n\033[K", lines) + "\033[J");
        screen.flush();
        linesDrawn = lines.size();
    }

    private Size measure() {
        Size told = screen.getSize();
        return told.getRows() > 0 && told.getColumns() > 0 ? told : USUAL_SIZE;
    }

    /** A terminal sends its arrows in one of two ways, by the mode that the last program left it in. */
    private static KeyMap<Key> keys() {
        KeyMap<Key> keys = new KeyMap<>();
        keys.bind(Key.ON, " ", "\r", "\n", "\033[C", "\033OC");
        keys.bind(Key.BACK, KeyMap.del(), "\b", "\033[D", "\033OD");
        keys.bind(Key.QUIT, "q", "Q", KeyMap.ctrl('D'));
        keys.setNomatch(Key.OTHER);
        keys.setUnicode(Key.OTHER);
        return keys;
    }
}
