package npuzzle.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import npuzzle.board.Size;
import npuzzle.input.Goals;
import npuzzle.input.Lookahead;
import npuzzle.input.OnePuzzle;
import npuzzle.input.Pairing;
import npuzzle.input.Sources;
import npuzzle.input.Task;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Where the boards come from, and their goal. */
final class InputOptions {
    @Parameters(paramLabel = "INPUT", description = "A file, - for stdin, or the board itself. Default: stdin.")
    List<String> inputs = new ArrayList<>();

    @Option(
            names = "--goal",
            paramLabel = "G",
            order = 1,
            description = "standard (default), blank-first, spiral, a board or a file.")
    @Nullable
    String goal;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            order = 2,
            description = "The shape of a one-line board that is not square.")
    @Nullable
    Size size;

    /** A start and perhaps a goal, which a person at the terminal is asked for. */
    Task.Valid one(Terminal terminal) throws IOException {
        Goals goals = Goals.parse(goal, size);
        if (inputs.isEmpty() && terminal.typed()) {
            try (Keyboard keyboard = Keyboard.of(terminal)) {
                return new Dialogue(keyboard, terminal.err()).ask(size, goals);
            }
        }
        OnePuzzle puzzle = new OnePuzzle();
        Sources.read(inputs, terminal.in(), size, Lookahead.PATIENT, puzzle);
        return puzzle.puzzle(goals);
    }

    /** Every puzzle, as soon as it has been read. */
    void each(Terminal terminal, boolean pairs, Consumer<Task> tasks) {
        Pairing pairing = new Pairing(Goals.parse(goal, size), pairs, tasks);
        if (inputs.isEmpty() && terminal.typed()) {
            terminal.err().prompt("Type boards, one a line. Ctrl-D ends the input.\n");
        }
        Sources.read(inputs, terminal.in(), size, Lookahead.STREAMING, pairing);
        pairing.finish();
    }
}
