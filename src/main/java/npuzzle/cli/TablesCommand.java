package npuzzle.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.Metric;
import npuzzle.board.Size;
import npuzzle.input.InputException;
import npuzzle.input.Task;
import npuzzle.lab.Rules;
import npuzzle.machine.BadRequest;
import npuzzle.output.Format;
import npuzzle.output.Printable;
import npuzzle.output.Records;
import npuzzle.output.Report;
import npuzzle.output.TextTable;
import npuzzle.output.Words;
import npuzzle.pattern.TableFiles;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "tables",
        header = "List, build or clear the cached tables.",
        description =
                "Searches build what they need. build does it ahead of time, by default for 4x4. NPUZZLE_CACHE moves the cache.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  npuzzle tables build --size 5x5 --goal blank-first",
            "  npuzzle tables build --metric multi",
            "  npuzzle tables list"
        })
final class TablesCommand extends Job {
    private static final List<String> COLUMNS = List.of("file", "size", "tiles", "bytes", "metric");

    @Parameters(paramLabel = "list|build|clear", arity = "0..1", description = "What to do. Default: list.")
    String action = "list";

    @Mixin
    GoalOptions target = new GoalOptions();

    @Mixin
    MetricOption counting = new MetricOption();

    @Option(
            names = {"-f", "--format"},
            paramLabel = "F",
            order = 3,
            description = "For list: text (default), json, csv.")
    Format format = Format.TEXT;

    @Option(
            names = {"-j", "--threads"},
            paramLabel = "N",
            order = 4,
            description = "For build. Default: every core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Override
    Exit run(Terminal terminal) throws IOException {
        requireFormat(format, Format.TEXT, Format.JSON, Format.CSV);
        require(
                action.equals("build")
                        || (target.size == null && target.goal == null && counting.metric == Metric.SINGLE),
                "--size, --goal and --metric are for tables build");
        Path folder = terminal.cacheFolder();
        switch (action) {
            case "list" -> list(folder, terminal.out());
            case "build" -> build(folder, terminal.err());
            case "clear" -> new TableFiles(folder).clear();
            default ->
                throw BadRequest.verbatim("tables takes list, build or clear, not " + InputException.quote(action));
        }
        return Exit.YES;
    }

    private void list(Path folder, Output out) throws IOException {
        List<TableFiles.Stored> tables = new TableFiles(folder).list();
        Records records = new Records(format, COLUMNS);
        if (records.wanted()) {
            out.print(records.header());
            tables.forEach(table -> out.print(records.line(new Report()
                    .put("file", table.file())
                    .put("size", table.size())
                    .put("tiles", table.tiles())
                    .put("bytes", table.bytes())
                    .put("metric", table.metric()))));
            return;
        }
        List<List<String>> rows = new ArrayList<>(List.of(COLUMNS));
        tables.forEach(table -> rows.add(List.of(
                table.file().getFileName().toString(),
                table.size(),
                Integer.toString(table.tiles()),
                Words.grouped(table.bytes()),
                table.metric().toString())));
        long bytes = tables.stream().mapToLong(TableFiles.Stored::bytes).sum();
        out.print((tables.isEmpty() ? "" : TextTable.of(rows, 2)) + Words.count(tables.size(), "table") + ", "
                + Math.round(bytes / 1e6) + " MB, in " + Printable.of(folder.toString()) + "\n");
    }

    private void build(Path folder, Messages err) throws IOException {
        Task.Valid task = target.task(new Size(4, 4), err);
        Rules rules = counting.rules(task);
        Board goal = task.puzzle().goal();
        try (Progress progress = new Progress(err)) {
            Solver solver = new Solver(Settings.builder()
                    .cache(folder)
                    .threads(threads)
                    .listener(progress)
                    .build());
            if (!(rules.loose() == null
                    ? solver.buildTables(goal, rules.metric())
                    : solver.buildTables(rules.loose()))) {
                throw new IOException("the tables for " + goal.size() + " could not all be stored");
            }
        }
        err.note("the tables for " + goal.size() + " are ready");
    }
}
