package npuzzle.cli;

import java.io.IOException;
import java.util.function.Consumer;
import npuzzle.board.Board;
import npuzzle.board.Metric;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.input.Goals;
import npuzzle.input.InputException;
import npuzzle.input.ReadOptions;
import npuzzle.input.Task;
import npuzzle.lab.Rules;
import npuzzle.notation.Notation;
import npuzzle.notation.Replay;
import npuzzle.output.Printable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "apply",
        header = "Play moves on a board, and print where they end.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  npuzzle apply 283164705 --moves UULDR",
            "  npuzzle apply --solved 4 --notation tile --moves 'R3 D2 L U' | npuzzle --metric multi"
        })
final class ApplyCommand extends Job {
    @Mixin
    LooseInputOptions input = new LooseInputOptions();

    @Option(
            names = "--moves",
            paramLabel = "M",
            required = true,
            order = 0,
            description = "Letters (UULDR, U2LDR), words (up up left), tile numbers, or @FILE.")
    String moves = "";

    @Option(names = "--solved", paramLabel = "WxH", order = 0, description = "Read no input, and begin at the goal.")
    @Nullable
    Size solved;

    @Option(names = "--inverse", order = 0, description = "Undo the moves, from the last to the first.")
    boolean inverse;

    @Option(
            names = "--notation",
            paramLabel = "N",
            order = Usage.OUTPUT + 1,
            description = "A letter says where the blank goes (blank, default) or the tile (tile).")
    Notation notation = Notation.BLANK;

    @Override
    Exit run(Terminal terminal) throws IOException {
        String written = input.moves(moves);
        Board start;
        Rules rules = Rules.ORDINARY;
        if (solved != null) {
            require(
                    input.inputs.isEmpty(),
                    "--solved begins at the goal, so it takes no board; name another with --goal");
            require(
                    !input.loose(),
                    "--solved cannot go with --labels, --blank or a partial goal; give the board instead");
            start = Goals.parse(input.goal, ReadOptions.of(solved, terminal.err()::note))
                    .of(solved);
        } else {
            require(input.goal == null, "apply takes --goal only with --solved");
            Task.Valid task = input.start(terminal);
            start = task.puzzle().start();
            rules = MetricOption.rules(Metric.SINGLE, task);
        }

        Replay replay = play(written, start, rules, notation, terminal.err()::note);
        if (!replay.legal()) {
            boolean otherFits =
                    play(written, start, rules, notation.other(), note -> {}).legal();
            throw new InputException("--moves" + (inverse ? ", undone from the last: " : ": ")
                    + String.valueOf(replay.fault()).split(";", 2)[0]
                    + (otherFits ? "; all are legal with --notation " + notation.other() : ""));
        }
        terminal.out().print(Printable.of(rules.text(replay.played().applyTo(start))) + "\n");
        return Exit.YES;
    }

    private Replay play(String written, Board start, Rules rules, Notation letters, Consumer<String> notes) {
        Puzzle aimless = new Puzzle(start, start);
        return WrittenMoves.reader("--moves", aimless, rules, letters, notes).play(written, inverse);
    }
}
