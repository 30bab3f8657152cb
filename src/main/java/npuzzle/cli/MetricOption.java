package npuzzle.cli;

import npuzzle.board.Metric;
import npuzzle.input.Task;
import npuzzle.lab.Rules;
import npuzzle.output.Answer;
import npuzzle.solver.Solver;
import picocli.CommandLine.Option;

/** How moves are counted. With what the input says of labels and the goal, that makes a puzzle's rules. */
final class MetricOption {
    @Option(
            names = "--metric",
            paramLabel = "M",
            order = 6,
            description = "single (default), or multi: a push of several tiles is one move.")
    Metric metric = Metric.SINGLE;

    Rules rules(Task.Valid task) {
        return new Rules(metric, null, false);
    }

    Answer answer(Solver solver, Task.Valid task) {
        Rules rules = rules(task);
        return rules.ordinary()
                ? Answer.searched(task.id(), task.source(), solver.attempt(task.puzzle()))
                : Answer.searched(task.id(), task.source(), task.puzzle(), rules, rules.solve(solver, task.puzzle()));
    }
}
