package npuzzle.cli;

import java.util.Set;
import npuzzle.input.Task;
import npuzzle.output.Answer;
import npuzzle.output.Format;
import npuzzle.output.Records;
import npuzzle.pattern.Layout;
import npuzzle.solver.Algorithm;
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
    InputOptions input = new InputOptions();

    @Option(names = "--pairs", order = 2, description = "Read the boards as start, goal, start, goal.")
    boolean pairs;

    @Mixin
    OutputOptions output = new OutputOptions();

    @Mixin
    SearchOptions search = new SearchOptions();

    @Override
    Exit run(Terminal terminal) {
        requireFormat(output.format, Format.TEXT, Format.JSON, Format.CSV, Format.MOVES);
        Records records = new Records(output.format, Answer.COLUMNS);
        boolean exactTable =
                search.algorithm == Algorithm.AUTO && search.heuristic.equals("auto") && search.weight == null;
        try (Progress progress = new Progress(terminal.err())) {
            Solver solver =
                    new Solver(search.settings(terminal, progress).batch(true).build());
            Pipeline pipeline = new Pipeline(
                    search.limits.threads,
                    task -> answer(solver, task),
                    puzzle -> exactTable && puzzle.size().cells() <= Layout.MAX_EXACT_CELLS,
                    answer -> answer.line(records, output.notation));
            Set<Answer.Status> statuses =
                    pipeline.run(tasks -> input.each(terminal, pairs, tasks), records.header(), terminal, progress);
            statuses.remove(Answer.Status.UNSOLVABLE);
            return Exit.of(statuses);
        }
    }

    private static Answer answer(Solver solver, Task.Valid task) {
        try {
            return Answer.searched(task.id(), task.source(), solver.solve(task.puzzle()));
        } catch (IllegalArgumentException tooLargeForTheHeuristic) {
            return Answer.invalid(task.id(), task.source(), String.valueOf(tooLargeForTheHeuristic.getMessage()));
        }
    }
}
