package npuzzle.cli;

import java.io.IOException;
import npuzzle.board.Moves;
import npuzzle.input.Task;
import npuzzle.lab.Rules;
import npuzzle.notation.Replay;
import npuzzle.output.AllPaths;
import npuzzle.output.Answer;
import npuzzle.output.Format;
import npuzzle.output.PathSvg;
import npuzzle.output.Records;
import npuzzle.output.Walkthrough;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Result;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "solve",
        header = "Solve one puzzle and show the path step by step.",
        footerHeading = "%nExamples:%n",
        footer = {"  npuzzle solve 283164705 123804765", "  npuzzle solve board.txt -H misplaced --tree tree.dot"})
final class SolveCommand extends Job {
    @Mixin
    LooseInputOptions input = new LooseInputOptions();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Mixin
    SearchOptions search = new SearchOptions();

    @Mixin
    MetricOption metric = new MetricOption();

    @Mixin
    ProofOptions proof = new ProofOptions();

    @Mixin
    PathOptions path = new PathOptions();

    @Mixin
    TraceOptions watch = new TraceOptions();

    @Option(names = "--all", order = Usage.OUTPUT + 4, description = "List every shortest path.")
    boolean all;

    @Option(
            names = "--from",
            paramLabel = "MOVES",
            order = Usage.SEARCH + 4,
            description = "Begin with this path, written as for verify, and return one no longer.")
    @Nullable
    String from;

    @Override
    Exit run(Terminal terminal) throws IOException {
        boolean observed = watch.wanted();
        requireSense(terminal, observed);
        search.optimal |= all;
        search.algorithm = observed && search.algorithm == Algorithm.AUTO ? Algorithm.ASTAR : search.algorithm;
        Progress progress = new Progress(terminal.err());
        Settings settings = proof.applyTo(search.settings(terminal, progress)).build();
        metric.requireSense(input, search, settings);
        Solver solver = new Solver(settings);
        String written = from == null ? null : input.moves(from);
        Task.Valid task = input.one(terminal);
        require(
                metric.rules(task).ordinary() || !(observed || all || from != null),
                "--trace, --tree, --all and --from are not for --metric multi, labels or partial goals");
        if (task.puzzle().solvable()) {
            path.requireRoomFor(task.puzzle().size());
        }
        Moves given = written == null ? null : givenPath(written, task, terminal);
        Answer answer;
        try (progress) {
            if (all) {
                return listAll(solver, task, terminal);
            }
            answer = observed
                    ? Answer.searched(
                            task.id(), task.source(), watch.observe(solver, task.puzzle(), search, output, terminal))
                    : Signals.stopping(() -> given == null
                            ? metric.answer(solver, task)
                            : Answer.searched(task.id(), task.source(), solver.attemptFrom(task.puzzle(), given)));
        }
        Shortfalls shortfalls = new Shortfalls();
        shortfalls.counted(answer);
        shortfalls.tell(terminal.err());
        show(answer, terminal);
        return Exit.of(answer.status());
    }

    private void requireSense(Terminal terminal, boolean observed) {
        Format format = output.format;
        watch.requireSense(format);
        require(
                !all || !(observed || path.animate || path.follow || format == Format.SVG),
                "--all cannot go with --trace, --tree, --animate, --follow or --format svg");
        require(
                !all || search.weight == null || search.weight == 1,
                "--all lists shortest paths, which a --weight above 1 does not find");
        require(from == null || !(observed || all), "--from cannot go with --trace, --tree or --all");
        path.requireSense(format, terminal);
    }

    private Moves givenPath(String written, Task.Valid task, Terminal terminal) {
        Replay replay = WrittenMoves.reader(
                        "--from", task.puzzle(), Rules.ORDINARY, output.notation, terminal.err()::note)
                .verify(written);
        require(replay.valid(), "--from: " + replay.fault());
        return replay.played();
    }

    private Exit listAll(Solver solver, Task.Valid task, Terminal terminal) {
        AllPaths paths = new AllPaths(
                task.id(), task.puzzle().start(), output.format, output.spelling(terminal), terminal.out()::print);
        Result result = Signals.stopping(() -> solver.forEachShortestPath(
                task.puzzle(), paths.andThen(path -> terminal.out().flush())));
        Answer answer = Answer.searched(task.id(), task.source(), result);
        paths.finish(answer, walkthrough(terminal));
        if (result instanceof Result.LimitReached && (output.format == Format.MOVES || output.format == Format.CSV)) {
            terminal.err().note(answer.message());
        }
        return Exit.of(answer.status());
    }

    private void show(Answer answer, Terminal terminal) throws IOException {
        Output out = terminal.out();
        if (output.format == Format.TEXT) {
            Walkthrough walkthrough = walkthrough(terminal);
            path.show(answer, input.inputs.isEmpty() && !watch.trace, walkthrough, terminal);
            out.print(walkthrough.summary(answer));
        } else if (output.format != Format.SVG) {
            Records records = new Records(output.format, Answer.COLUMNS);
            out.print(records.header() + answer.line(records, output.spelling(terminal)));
        } else if (answer.result() instanceof Result.Solved solved) {
            out.print(PathSvg.of(answer.id().equals("1") ? "" : answer.id(), solved, answer.rules(), output.notation));
        } else {
            terminal.err().note(answer.status() + ": " + answer.message());
        }
    }

    private Walkthrough walkthrough(Terminal terminal) {
        return new Walkthrough(output.spelling(terminal), terminal.colour());
    }
}
