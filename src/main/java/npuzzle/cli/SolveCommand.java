package npuzzle.cli;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import npuzzle.board.Puzzle;
import npuzzle.input.Task;
import npuzzle.lab.SearchTree;
import npuzzle.output.AllPaths;
import npuzzle.output.Answer;
import npuzzle.output.Format;
import npuzzle.output.PathStep;
import npuzzle.output.PathSvg;
import npuzzle.output.Records;
import npuzzle.output.Trace;
import npuzzle.output.TreeDot;
import npuzzle.output.Walkthrough;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Outcome;
import npuzzle.solver.Result;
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
    private static final int MAX_CELLS_WITH_STEPS = 25;

    @Mixin
    InputOptions input = new InputOptions();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Mixin
    SearchOptions search = new SearchOptions();

    @Mixin
    MetricOption metric = new MetricOption();

    @Mixin
    ProofOptions proof = new ProofOptions();

    @Option(names = "--steps", negatable = true, order = 40, description = "Show each board. Default: up to 25 cells.")
    @Nullable
    Boolean steps;

    @Option(names = "--trace", order = 41, description = "Show each expansion of A*, with OPEN and CLOSED.")
    boolean trace;

    @Option(
            names = "--tree",
            paramLabel = "FILE",
            order = 42,
            description = "Write the search tree of A* for Graphviz.")
    @Nullable
    File tree;

    @Option(names = "--all", order = 43, description = "List every shortest path.")
    boolean all;

    @Option(names = "--animate", order = 44, description = "Play the path in the terminal.")
    boolean animate;

    @Override
    Exit run(Terminal terminal) throws IOException {
        boolean observed = trace || tree != null;
        requireSense(terminal, observed);
        search.optimal |= all;
        search.algorithm = observed && search.algorithm == Algorithm.AUTO ? Algorithm.ASTAR : search.algorithm;
        Progress progress = new Progress(terminal.err());
        Solver solver =
                new Solver(proof.applyTo(search.settings(terminal, progress)).build());
        Task.Valid task = input.one(terminal);
        require(
                metric.rules(task).ordinary() || !(observed || all),
                "--trace, --tree and --all are not for --metric multi, labels or partial goals");
        Answer answer;
        try (progress) {
            if (all) {
                return listAll(solver, task, terminal);
            }
            answer = observed
                    ? Answer.searched(task.id(), task.source(), observe(solver, task.puzzle(), terminal))
                    : Signals.stopping(() -> metric.answer(solver, task));
        }
        Shortfalls shortfalls = new Shortfalls();
        shortfalls.counted(answer);
        shortfalls.tell(terminal.err());
        show(answer, terminal);
        return Exit.of(answer.status());
    }

    private void requireSense(Terminal terminal, boolean observed) {
        Format format = output.format;
        require(!trace || format == Format.TEXT || format == Format.JSON, "--trace needs --format text or json");
        require(
                !all || !(observed || animate || format == Format.SVG),
                "--all cannot go with --trace, --tree, --animate or --format svg");
        require(
                !all || search.weight == null || search.weight == 1,
                "--all lists shortest paths, which a --weight above 1 does not find");
        require(
                !animate || (format == Format.TEXT && terminal.watched()),
                "--animate needs text on a terminal; --format svg makes a picture");
    }

    private Exit listAll(Solver solver, Task.Valid task, Terminal terminal) {
        AllPaths paths =
                new AllPaths(task.id(), task.puzzle().start(), output.format, output.spelling(), terminal.out()::print);
        Result result = Signals.stopping(() -> solver.forEachShortestPath(
                task.puzzle(), paths.andThen(path -> terminal.out().flush())));
        Answer answer = Answer.searched(task.id(), task.source(), result);
        paths.finish(answer, walkthrough(terminal));
        if (result instanceof Result.LimitReached && (output.format == Format.MOVES || output.format == Format.CSV)) {
            terminal.err().note(answer.message());
        }
        return Exit.of(answer.status());
    }

    private Outcome observe(Solver solver, Puzzle puzzle, Terminal terminal) throws IOException {
        Trace events = new Trace(output.format == Format.JSON, output.notation, terminal.out()::print);
        SearchTree nodes = new SearchTree();
        Outcome outcome = Signals.stopping(
                () -> solver.attempt(puzzle, !trace ? nodes : tree == null ? events : events.andThen(nodes)));
        Result result = outcome.result();
        if (trace) {
            events.finish(result);
        }
        if (tree != null) {
            try (OutputStream dot = new FileOutputStream(tree)) {
                dot.write(TreeDot.of(nodes, result, output.notation).getBytes(StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw new IOException("cannot write the --tree: " + e.getMessage(), e);
            }
            if (nodes.leftOut() > 0) {
                terminal.err().note("the tree is cut at " + SearchTree.MAX_NODES + " nodes");
            }
        }
        return outcome;
    }

    private void show(Answer answer, Terminal terminal) {
        Output out = terminal.out();
        if (output.format == Format.TEXT) {
            Walkthrough walkthrough = walkthrough(terminal);
            if (answer.result() instanceof Result.Solved solved) {
                if (animate) {
                    Animation.play(solved, answer.rules(), walkthrough, out);
                } else if (steps != null ? steps : solved.puzzle().size().cells() <= MAX_CELLS_WITH_STEPS) {
                    PathStep.forEach(solved, answer.rules(), 1, step -> out.print(walkthrough.step(step)));
                }
            }
            out.print(walkthrough.summary(answer));
        } else if (output.format != Format.SVG) {
            Records records = new Records(output.format, Answer.COLUMNS);
            out.print(records.header() + answer.line(records, output.spelling()));
        } else if (answer.result() instanceof Result.Solved solved) {
            out.print(PathSvg.of(answer.id().equals("1") ? "" : answer.id(), solved, answer.rules(), output.notation));
        } else {
            terminal.err().note(answer.status() + ": " + answer.message());
        }
    }

    private Walkthrough walkthrough(Terminal terminal) {
        return new Walkthrough(output.spelling(), terminal.colour());
    }
}
