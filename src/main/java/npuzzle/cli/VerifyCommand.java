package npuzzle.cli;

import java.io.IOException;
import npuzzle.board.Puzzle;
import npuzzle.input.Task;
import npuzzle.lab.Notation;
import npuzzle.lab.Replay;
import npuzzle.lab.Rules;
import npuzzle.output.Format;
import npuzzle.output.Records;
import npuzzle.output.Verification;
import npuzzle.solver.Result;
import npuzzle.solver.Solver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "verify",
        header = "Replay anyone's moves on one puzzle.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  npuzzle verify 283164705 123804765 --moves UULDR",
            "  npuzzle verify board.txt --moves @answer.txt --optimal"
        })
final class VerifyCommand extends Job {
    @Mixin
    LooseInputOptions input = new LooseInputOptions();

    @Option(
            names = "--moves",
            paramLabel = "M",
            required = true,
            order = 0,
            description = "Letters (UULDR, U2LDR), words (up up left), tile numbers, boards, or @FILE.")
    String moves = "";

    @Option(
            names = {"-f", "--format"},
            paramLabel = "F",
            order = 3,
            description = "text (default), json, csv.")
    Format format = Format.TEXT;

    @Option(
            names = "--notation",
            paramLabel = "N",
            order = 4,
            description = "A letter says where the blank goes (blank, default) or the tile (tile).")
    Notation notation = Notation.BLANK;

    @Option(names = "--optimal", order = 5, description = "Also find how far from shortest the moves are.")
    boolean optimal;

    @Mixin
    MetricOption metric = new MetricOption();

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Override
    Exit run(Terminal terminal) throws IOException {
        requireFormat(format, Format.TEXT, Format.JSON, Format.CSV);
        metric.requireSense(input);
        String written = input.moves(moves);
        Task.Valid task = input.one(terminal);
        Rules rules = metric.rules(task);
        Replay replay = WrittenMoves.replay("--moves", written, task.puzzle(), rules, notation, terminal.err()::note);
        Verification verification = new Verification(
                task.id(), replay, rules, optimal && replay.valid() ? shortest(task.puzzle(), rules, terminal) : null);
        Records records = new Records(format, Verification.COLUMNS);
        terminal.out()
                .print(records.wanted() ? records.header() + records.line(verification.report()) : verification.text());
        return !verification.passed() ? Exit.NO : verification.undecided() ? Exit.LIMIT : Exit.YES;
    }

    private Result shortest(Puzzle puzzle, Rules rules, Terminal terminal) {
        try (Progress progress = new Progress(terminal.err())) {
            Solver solver =
                    new Solver(limits.settings(terminal, progress).optimal(true).build());
            return Rules.asResult(rules.solve(solver, puzzle), puzzle);
        }
    }
}
