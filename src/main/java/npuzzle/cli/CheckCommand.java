package npuzzle.cli;

import npuzzle.board.Metric;
import npuzzle.output.Answer;
import npuzzle.output.Format;
import npuzzle.output.Records;
import npuzzle.output.Spelling;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        header = "Say whether puzzles are solvable, and why, without a search.",
        footerHeading = "%nExamples:%n",
        footer = {"  npuzzle check 123456870", "  npuzzle check boards.txt --goal spiral -f csv"})
final class CheckCommand extends Job {
    @Mixin
    LooseInputOptions input = new LooseInputOptions();

    @Option(names = "--pairs", order = Usage.INPUT + 4, description = "Read the boards as start, goal, start, goal.")
    boolean pairs;

    @Option(
            names = {"-f", "--format"},
            paramLabel = "F",
            order = Usage.OUTPUT,
            description = "text (default), json, csv, or moves for the status alone.")
    Format format = Format.TEXT;

    @Override
    Exit run(Terminal terminal) {
        requireFormat(format, Format.TEXT, Format.JSON, Format.CSV, Format.MOVES);
        Records records = new Records(format, Answer.CHECK_COLUMNS);
        Pipeline pipeline = Pipeline.ofAnswers(
                Runtime.getRuntime().availableProcessors(),
                task -> Answer.checked(
                        task.id(), task.source(), task.puzzle(), MetricOption.rules(Metric.SINGLE, task)),
                puzzle -> true,
                answer -> answer.line(records, Spelling.PLAIN));
        try (Progress progress = new Progress(terminal.err())) {
            return Exit.worst(
                    pipeline.run(tasks -> input.each(terminal, pairs, tasks), records.header(), terminal, progress));
        }
    }
}
