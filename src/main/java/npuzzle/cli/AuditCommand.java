package npuzzle.cli;

import npuzzle.board.Board;
import npuzzle.board.Size;
import npuzzle.heuristic.Heuristic;
import npuzzle.lab.Audit;
import npuzzle.machine.Stopped;
import npuzzle.output.Format;
import npuzzle.output.Records;
import npuzzle.output.Verdicts;
import npuzzle.solver.Result;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "audit",
        header = "Prove a heuristic admissible and consistent on a small size, or refute it.",
        description = "Up to 10 cells it tries every solvable board, and above that a sample. The default is 3x3.",
        footerHeading = "%nExamples:%n",
        footer = {"  npuzzle audit -H linear-conflict --size 2x5", "  npuzzle audit -H mine --plugins mine.jar"})
final class AuditCommand extends Job {
    @Option(
            names = {"-H", "--heuristic"},
            paramLabel = "H",
            required = true,
            order = 0,
            description = "A built-in heuristic or a plug-in's name.")
    String heuristic = "";

    @Mixin
    GoalOptions target = new GoalOptions();

    @Option(
            names = {"-f", "--format"},
            paramLabel = "F",
            order = 3,
            description = "text (default), json, csv.")
    Format format = Format.TEXT;

    @Option(names = "--no-cache", order = 4, description = "Read and write no table files.")
    boolean noCache;

    @Mixin
    PluginOptions plugins = new PluginOptions();

    @Override
    Exit run(Terminal terminal) {
        requireFormat(format, Format.TEXT, Format.JSON, Format.CSV);
        Audit.Verdict verdict;
        try (Progress progress = new Progress(terminal.err())) {
            Settings.Builder settings = terminal.settings(noCache).listener(progress);
            Solver exact = new Solver(settings.optimal(true).build());
            plugins.choose(heuristic, settings.optimal(false));
            Board goal = target.board(new Size(3, 3), terminal.err());
            Solver solver = new Solver(settings.build());
            Heuristic audited = solver.heuristicFor(goal);
            if (!audited.name().equals(solver.heuristic().name())) {
                throw new Stopped(Result.Limit.MEMORY);
            }
            verdict = Audit.of(audited, goal, exact);
        }
        Records records = new Records(format, Verdicts.COLUMNS);
        terminal.out()
                .print(
                        records.wanted()
                                ? records.header() + records.line(Verdicts.report(verdict))
                                : Verdicts.text(verdict));
        return verdict.passed() ? Exit.YES : Exit.NO;
    }
}
