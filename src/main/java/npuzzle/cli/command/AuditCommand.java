package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;

import npuzzle.board.Board;
import npuzzle.board.Size;
import npuzzle.cli.options.Syntax;
import npuzzle.feedback.Limit;
import npuzzle.heuristic.Heuristic;
import npuzzle.lab.Audit;
import npuzzle.machine.Stopped;
import npuzzle.output.report.AuditReport;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;

final class AuditCommand implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax("audit", "Prove a heuristic admissible and consistent, or refute it.")
                .description(
                        "Up to 10 cells it tries every solvable board, and above that a sample. The default size is"
                                + " 3x3.")
                .featuring(HEURISTIC, SIZE, EXACT_GOAL, RECORD_FORMAT, PLUGINS, HEURISTIC_COMMAND)
                .taking(NO_CACHE)
                .examples(
                        "  npuzzle audit -H linear-conflict --size 2x5", "  npuzzle audit -H mine --plugins mine.jar");
    }

    @Override
    public Exit run(Invocation call) {
        Command.require(
                call.has(HEURISTIC) || call.has(HEURISTIC_COMMAND),
                "name the heuristic with --heuristic, or give a --heuristic-command");
        Settings settings = SolverSettings.chosen(call).build();
        Board goal = new PuzzleInput(call).goal(call.find(SIZE).orElse(new Size(3, 3)));
        Heuristic audited = new Solver(settings).heuristicFor(goal);
        if (!audited.name().equals(settings.heuristicName())
                && !settings.heuristicName().equals("auto")) {
            throw new Stopped(Limit.MEMORY);
        }
        Audit.Verdict verdict = Audit.of(
                audited,
                goal,
                new Solver(SolverSettings.limited(call).optimal(true).build()));
        call.printer(new AuditReport()).print(verdict);
        return verdict.passed() ? Exit.YES : Exit.NO;
    }
}
