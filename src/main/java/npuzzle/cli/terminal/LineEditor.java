package npuzzle.cli.terminal;

import java.io.IOException;
import java.util.Objects;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Macro;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.terminal.Attributes;
import org.jspecify.annotations.Nullable;

/** The process's own terminal under JLine, which holds its modes and signals until this is closed. */
final class LineEditor implements Keyboard {
    private final LineReader reader;

    private LineEditor(LineReader reader) {
        this.reader = reader;
    }

    static Keyboard open() throws IOException {
        // A pasted grid must arrive a row at a time, with its tabs, indents and backslashes.
        LineReader reader = LineReaderBuilder.builder()
                .terminal(Screen.open())
                .option(LineReader.Option.BRACKETED_PASTE, false)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.HISTORY_IGNORE_SPACE, false)
                .variable(LineReader.BLINK_MATCHING_PAREN, 0)
                .build();
        KeyMap<Binding> keys = Objects.requireNonNull(reader.getKeyMaps().get(LineReader.MAIN));
        keys.bind(new Reference(LineReader.SELF_INSERT), "\t");
        // Linux turns a Ctrl-D that was typed before raw mode into a NUL.
        keys.bind(new Macro(KeyMap.ctrl('D')), "\0");
        // JLine would leave raw mode between lines, where the terminal would echo and swallow quick keys.
        reader.getTerminal().enterRawMode();
        // As a signal, Ctrl-C could kill an stty that JLine runs between two lines. So it is read as a key.
        Attributes modes = reader.getTerminal().getAttributes();
        modes.setControlChar(Attributes.ControlChar.VINTR, 0);
        reader.getTerminal().setAttributes(modes);
        Widget interrupt = () -> {
            throw new UserInterruptException("");
        };
        keys.bind(interrupt, KeyMap.ctrl('C'));
        return new LineEditor(reader);
    }

    @Override
    public @Nullable String readLine(String prompt, String draft) throws IOException {
        try {
            return reader.readLine(prompt, null, draft);
        } catch (EndOfFileException ctrlD) {
            return null;
        } catch (UserInterruptException ctrlC) {
            close();
            System.exit(Screen.EXIT_ON_CTRL_C);
            throw ctrlC;
        }
    }

    @Override
    public void close() throws IOException {
        reader.getTerminal().close();
    }
}
