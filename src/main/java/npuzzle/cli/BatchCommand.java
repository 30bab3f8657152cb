package npuzzle.cli;

import java.util.Set;
import npuzzle.input.Task;
import npuzzle.machine.BadRequest;
import npuzzle.output.Answer;
import npuzzle.output.Format;
import npuzzle.output.Records;
import npuzzle.output.Spelling;
import npuzzle.output.Walkthrough;
import npuzzle.pattern.Layout;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "batch",
        header = "Solve many puzzles, with one record each, in input order.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  npuzzle batch boards.txt -f csv > results.csv",
            "  npuzzle batch boards.txt --time-limit 10s -f json"
        })
final class BatchCommand extends Job {
    @Mixin
    LooseInputOptions input = new LooseInputOptions();

    @Option(names = "--pairs", order = Usage.INPUT + 4, description = "Read the boards as start, goal, start, goal.")
    boolean pairs;

    @Mixin
    OutputOptions output = new OutputOptions();

    @Mixin
    SearchOptions search = new SearchOptions();

    @Mixin
    MetricOption metric = new MetricOption();

    @Option(names = "--steps", order = Usage.OUTPUT + 3, description = "Show each path's boards.")
    boolean steps;

    @Override
    Exit run(Terminal terminal) {
        requireFormat(output.format, Format.TEXT, Format.JSON, Format.CSV, Format.MOVES);
        require(!steps || output.format == Format.TEXT, "--steps needs --format text");
        Spelling spelling = output.spelling(terminal);
        Walkthrough walkthrough = new Walkthrough(spelling, terminal.colour());
        Records records = new Records(output.format, Answer.COLUMNS);

        try (Progress progress = new Progress(terminal.err())) {
            Settings settings = search.settings(terminal, progress).batch(true).build();
            metric.requireSense(input, search, settings);
            Solver solver = new Solver(settings);
            Shortfalls shortfalls = new Shortfalls();
            Pipeline pipeline = Pipeline.ofAnswers(
                    search.limits.threads,
                    task -> answer(solver, task, shortfalls),
                    puzzle -> settings.algorithm() == Algorithm.AUTO
                            && puzzle.size().cells() <= Layout.MAX_EXACT_CELLS,
                    answer -> answer.line(records, spelling) + (steps ? "\n" + walkthrough.steps(answer) : ""));
            Set<Exit> exits =
                    pipeline.run(tasks -> input.each(terminal, pairs, tasks), records.header(), terminal, progress);
            shortfalls.tell(terminal.err());
            exits.remove(Exit.NO); // unsolvable is an answer too
            return Exit.worst(exits);
        }
    }

    private Answer answer(Solver solver, Task.Valid task, Shortfalls shortfalls) {
        try {
            return shortfalls.counted(metric.answer(solver, task));
        } catch (BadRequest notForThisPuzzle) {
            return Answer.invalid(task.id(), task.source(), Main.withFlags(notForThisPuzzle));
        }
    }
}
