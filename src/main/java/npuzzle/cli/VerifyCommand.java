package npuzzle.cli;

import java.io.IOException;
import java.util.Set;
import java.util.function.Consumer;
import npuzzle.board.Puzzle;
import npuzzle.input.Task;
import npuzzle.lab.Rules;
import npuzzle.notation.Notation;
import npuzzle.notation.Replay;
import npuzzle.output.Format;
import npuzzle.output.Records;
import npuzzle.output.Verification;
import npuzzle.pattern.Layout;
import npuzzle.solver.Result;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "verify",
        header = "Replay anyone's moves on one puzzle, or grade a table of answers.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  npuzzle verify 283164705 123804765 --moves UULDR",
            "  npuzzle verify board.txt --moves @answer.txt --optimal",
            "  npuzzle verify answers.csv -f csv > grades.csv"
        })
final class VerifyCommand extends Job {
    @Mixin
    LooseInputOptions input = new LooseInputOptions();

    @Option(
            names = "--moves",
            paramLabel = "M",
            order = 0,
            description =
                    "Letters (UULDR, U2LDR), words (up up left), tile numbers, boards, or @FILE. Default: the column 'moves' of a table or JSON.")
    @Nullable
    String moves;

    @Option(
            names = {"-f", "--format"},
            paramLabel = "F",
            order = Usage.OUTPUT,
            description = "text (default), json, csv.")
    Format format = Format.TEXT;

    @Option(
            names = "--notation",
            paramLabel = "N",
            order = Usage.OUTPUT + 1,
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
        Records records = new Records(format, Verification.COLUMNS);
        return moves == null ? gradeAll(records, terminal) : verifyOne(input.moves(moves), records, terminal);
    }

    private Exit verifyOne(String written, Records records, Terminal terminal) throws IOException {
        Task.Valid task = input.one(terminal);
        Verification verification;
        try (Progress progress = new Progress(terminal.err())) {
            Solver exact = optimal
                    ? new Solver(
                            limits.settings(terminal, progress).optimal(true).build())
                    : null;
            verification = verify(task, "--moves", written, exact, terminal.err()::note);
        }
        terminal.out()
                .print(records.wanted() ? records.header() + records.line(verification.report()) : verification.text());
        return Exit.of(verification);
    }

    private Exit gradeAll(Records records, Terminal terminal) {
        require(!input.inputs.isEmpty() || !terminal.typed(), Grading.NO_MOVES);
        try (Progress progress = new Progress(terminal.err())) {
            Settings settings = limits.settings(terminal, progress)
                    .optimal(true)
                    .batch(true)
                    .build();
            Solver exact = optimal ? new Solver(settings) : null;
            Grading grading = new Grading(
                    records,
                    (task, written) -> verify(
                            task,
                            "moves",
                            written,
                            exact,
                            note -> terminal.err().note(task.id() + ": " + note)));
            Pipeline pipeline = new Pipeline(
                    limits.threads,
                    puzzle -> !optimal || puzzle.size().cells() <= Layout.MAX_EXACT_CELLS,
                    grading::grade);
            Set<Exit> exits = pipeline.run(
                    rows -> grading.read(tasks -> input.each(terminal, false, tasks), rows),
                    records.header(),
                    terminal,
                    progress);
            terminal.out().flush();
            terminal.err().note(grading.summary(optimal));
            return Grading.exit(exits);
        }
    }

    /** With a solver, moves that reach the goal are held against a shortest path. */
    private Verification verify(
            Task.Valid task, String origin, String written, @Nullable Solver exact, Consumer<String> notes) {
        Puzzle puzzle = task.puzzle();
        Rules rules = metric.rules(task);
        Replay replay =
                WrittenMoves.reader(origin, puzzle, rules, notation, notes).verify(written);
        Result shortest = exact != null && replay.valid() ? Rules.asResult(rules.solve(exact, puzzle), puzzle) : null;
        return new Verification(task.id(), replay, rules, shortest);
    }
}
