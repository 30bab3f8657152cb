package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;
import static npuzzle.cli.options.Rule.*;
import static npuzzle.cli.options.Rule.unusedWithout;

import java.util.List;
import java.util.Set;
import npuzzle.cli.options.Syntax;
import npuzzle.output.Format;
import npuzzle.output.report.Answer;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Distances;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;

final class BatchCommand implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax("batch", "Solve many puzzles, with one record each, in input order.")
                .featuring(GOAL, PAIRS, LINE_FORMAT, ALGORITHM, HEURISTIC, TIME_LIMIT)
                .taking(READING)
                .taking(COUNTING)
                .rules(PuzzleInput.COUNTING_RULE)
                .taking(SEARCHING)
                .taking(LIMITING)
                .taking(NOTATION, COMPACT, STEPS, BEST_MOVES, KEEP)
                .rules(SolverSettings.RULES)
                .rules(
                        needs(STEPS, FORMAT.is(List.of(Format.TEXT, Format.JSON))),
                        unusedWith(STEPS.is(false), FORMAT.is(List.of(Format.CSV, Format.MOVES))),
                        unusedWith(COMPACT, FORMAT.is(List.of(Format.JSON, Format.CSV))),
                        unusedWithout(KEEP, FORMAT.is(List.of(Format.JSON, Format.CSV))),
                        unusedWith(GOAL, PAIRS))
                .examples(
                        "  npuzzle batch boards.txt -f csv > results.csv",
                        "  npuzzle batch boards.txt --time-limit 10s -f json");
    }

    @Override
    public Exit run(Invocation call) {
        Settings settings = SolverSettings.chosen(call).batch(true).build();
        Solver solver = new Solver(settings);
        Pipeline.Effort effort =
                settings.algorithm() == Algorithm.AUTO ? Pipeline.Effort.DEFAULT_SEARCH : Pipeline.Effort.NAMED_SEARCH;
        Set<Exit> exits = Tally.answerEach(
                call,
                call.answerReport(),
                effort,
                task -> call.has(BEST_MOVES)
                        ? Answer.of(task, new Distances(solver).bestMoves(task.problem()))
                        : Answer.of(task, solver.solve(task.problem())));
        return Exit.worst(exits, Exit.BAD_INPUT, Exit.LIMIT); // Unsolvable is an answer too.
    }
}
