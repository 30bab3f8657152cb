package npuzzle.cli;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import npuzzle.board.Goal;
import npuzzle.board.Size;
import npuzzle.input.CellRules;
import npuzzle.input.Goals;
import npuzzle.input.InputException;
import npuzzle.input.InputFormat;
import npuzzle.input.Lookahead;
import npuzzle.input.OnePuzzle;
import npuzzle.input.Pairing;
import npuzzle.input.ReadOptions;
import npuzzle.input.Sources;
import npuzzle.input.Task;
import npuzzle.notation.MoveText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Where the boards come from, and their goal. */
class InputOptions {
    @Parameters(paramLabel = "INPUT", description = "A file, - for stdin, or the board itself. Default: stdin.")
    List<String> inputs = new ArrayList<>();

    @Option(
            names = "--goal",
            paramLabel = "G",
            order = Usage.INPUT,
            description = "standard (default), blank-first, spiral, a board or a file.")
    @Nullable
    String goal;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            order = Usage.INPUT + 1,
            description = "The shape of a one-line board that is not square.")
    @Nullable
    Size size;

    @Option(
            names = "--input-format",
            paramLabel = "F",
            order = Usage.INPUT + 2,
            description = "auto (default), or line, grid, csv or json to guess nothing.")
    String format = "auto";

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            order = Usage.INPUT + 3,
            description = "The input's character set. Default: UTF-8.")
    String encoding = "UTF-8";

    /** A start and perhaps a goal, which a person at the terminal is asked for. */
    Task.Valid one(Terminal terminal) throws IOException {

        ReadOptions options = options(terminal, Lookahead.PATIENT, false);
        Goals goals = Goals.parse(goal, options);
        if (inputs.isEmpty() && terminal.typed()) {
            try (Keyboard keyboard = Keyboard.of(terminal)) {
                return new Dialogue(keyboard, terminal.err()).ask(options, goals);
            }
        }
        OnePuzzle puzzle = new OnePuzzle();
        Sources.read(inputs, terminal.in(), options, puzzle);
        return puzzle.puzzle(goals);
    }

    /** The same for a command that has no use for a goal, so that nobody is asked for one. */
    Task.Valid start(Terminal terminal) throws IOException {
        goal = inputs.isEmpty() && terminal.typed() ? Goal.STANDARD.toString() : null;
        return one(terminal);
    }

    /** Every puzzle, as soon as it has been read. */
    void each(Terminal terminal, boolean pairs, Consumer<Task> tasks) {

        ReadOptions options = options(terminal, Lookahead.STREAMING, pairs);
        Pairing pairing = new Pairing(Goals.parse(goal, options), pairs, tasks);
        if (inputs.isEmpty() && terminal.typed()) {
            terminal.err().prompt("Type boards, one a line. Ctrl-D ends the input.\n");
        }
        Sources.read(inputs, terminal.in(), options, pairing);
        pairing.finish();
    }

    /** The text of an option that takes moves, or of the file that it names after {@code @}. */
    String moves(String argument) {
        return MoveText.of(argument, charset());
    }

    CellRules cellRules() {
        return CellRules.NUMBERS;
    }

    ReadOptions options(Terminal terminal, Lookahead lookahead, boolean pairs) {
        return new ReadOptions(
                size, InputFormat.named(format), charset(), lookahead, pairs, cellRules(), terminal.err()::note);
    }

    private Charset charset() {
        try {
            return Charset.forName(encoding);
        } catch (IllegalArgumentException unknown) {
            throw new InputException("--encoding " + InputException.quote(encoding)
                    + " is no character set that Java knows; try one such as utf-16le, windows-1252 or gbk");
        }
    }
}
