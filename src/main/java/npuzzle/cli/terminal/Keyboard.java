package npuzzle.cli.terminal;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import npuzzle.output.Printable;
import org.jspecify.annotations.Nullable;

/** Lines that a person types, each after a prompt on stderr. */
public interface Keyboard extends Closeable {
    /** The next line, or null if the person ends the input instead. Enter alone gives the draft, which may be empty. */
    @Nullable
    String readLine(String prompt, String draft) throws IOException;

    @Override
    default void close() throws IOException {}

    /** Lines can be edited and recalled wherever stderr can redraw them. */
    static Keyboard of(Terminal terminal) throws IOException {
        if (terminal.err().watched()) {
            return LineEditor.open();
        }
        BufferedReader lines = new BufferedReader(new InputStreamReader(terminal.in(), StandardCharsets.UTF_8));
        return (prompt, draft) -> {
            terminal.err().prompt(draft.isEmpty() ? prompt : "[" + Printable.of(draft) + "] " + prompt);
            String line = lines.readLine();
            return line != null && line.isEmpty() ? draft : line;
        };
    }
}
