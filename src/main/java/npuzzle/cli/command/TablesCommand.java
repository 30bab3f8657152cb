package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;
import static npuzzle.cli.options.Rule.*;
import static npuzzle.output.Column.column;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Metric;
import npuzzle.board.Problem;
import npuzzle.board.Size;
import npuzzle.cli.options.Condition;
import npuzzle.cli.options.Syntax;
import npuzzle.output.Column;
import npuzzle.output.Printable;
import npuzzle.output.Report;
import npuzzle.output.Sink;
import npuzzle.output.Text;
import npuzzle.output.TextTable;
import npuzzle.pattern.TableFiles;
import npuzzle.pattern.TableFiles.Stored;
import npuzzle.solver.Solver;

final class TablesCommand implements Command {
    @Override
    public Syntax syntax() {
        Condition build = ACTION.is("build");
        return new Syntax("tables", "List, build or clear the cached tables.")
                .description(
                        "Searches build what they need. build does it ahead of time, by default for 4x4. NPUZZLE_CACHE"
                                + " moves the cache.")
                .featuring(ACTION, SIZE, GOAL, METRIC, RECORD_FORMAT, THREADS)
                .rules(
                        needs(SIZE, build),
                        needs(GOAL, build),
                        needs(METRIC.is(Metric.MULTI), build),
                        unusedWithout(METRIC, build),
                        unusedWithout(FORMAT, ACTION.is("list")))
                .examples(
                        "  npuzzle tables build --size 5x5 --goal blank-first",
                        "  npuzzle tables build --metric multi",
                        "  npuzzle tables list");
    }

    @Override
    public Exit run(Invocation call) throws IOException {
        Path folder = CacheFolder.of(call.terminal());
        switch (call.get(ACTION)) {
            case "build" -> build(call);
            case "clear" -> new TableFiles(folder).clear();
            default -> call.printer(new TableReport(folder)).printAll(new TableFiles(folder).list());
        }
        return Exit.YES;
    }

    private static void build(Invocation call) throws IOException {
        PuzzleInput input = new PuzzleInput(call);
        Problem problem =
                input.fromStandard(call.find(SIZE).orElse(new Size(4, 4))).problem();
        if (!new Solver(SolverSettings.limited(call).build()).buildTables(problem)) {
            throw new IOException("the tables for " + problem.size() + " could not all be stored");
        }
        call.note("the tables for " + problem.size() + " are ready");
    }

    private record TableReport(Path folder) implements Report<Stored> {
        @Override
        public List<Column<Stored>> columns() {
            return List.of(
                    column("file", table -> table.file().toString()),
                    column("size", Stored::size),
                    column("tiles", Stored::tiles),
                    column("bytes", Stored::bytes),
                    column("metric", Stored::metric));
        }

        @Override
        public void text(List<Stored> tables, Sink out) {
            List<List<String>> rows =
                    new ArrayList<>(List.of(columns().stream().map(Column::key).toList()));
            tables.forEach(table -> rows.add(List.of(
                    table.file().getFileName().toString(),
                    table.size(),
                    Integer.toString(table.tiles()),
                    Text.grouped(table.bytes()),
                    table.metric().toString())));
            long bytes = tables.stream().mapToLong(Stored::bytes).sum();
            out.print((tables.isEmpty() ? "" : TextTable.of(rows, 2)) + Text.count(tables.size(), "table") + ", "
                    + Math.round(bytes / 1e6) + " MB, in " + Printable.of(folder.toString()) + "\n");
        }
    }
}
