package npuzzle.cli;

import npuzzle.board.Metric;
import npuzzle.input.Task;
import npuzzle.lab.Rules;
import npuzzle.output.Answer;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;
import picocli.CommandLine.Option;

/** How moves are counted. With what the input says of labels and the goal, that makes a puzzle's rules. */
final class MetricOption {
    private static final String SINGLE_ONLY = "--metric multi cannot go with --labels, --blank or a partial goal";

    @Option(
            names = "--metric",
            paramLabel = "M",
            order = Usage.RULES,
            description = "single (default), or multi: a push of several tiles is one move.")
    Metric metric = Metric.SINGLE;

    /** Refuses before any input is read what would fail for every puzzle. */
    void requireSense(LooseInputOptions input) {
        Job.require(metric == Metric.SINGLE || !input.loose(), SINGLE_ONLY);
    }

    void requireSense(LooseInputOptions input, SearchOptions search, Settings settings) {
        requireSense(input);
        Job.require(
                settings.algorithm() == Algorithm.AUTO || (metric == Metric.SINGLE && !input.loose()),
                "--metric multi, labels and partial goals have searches of their own, so they cannot go with"
                        + " --algorithm, --heuristic, --weight, --trace, --tree or another setting of a search");
        Job.require(metric == Metric.SINGLE || search.improve.isZero(), "--improve cannot go with --metric multi");
    }

    Rules rules(Task.Valid task) {
        return rules(metric, task);
    }

    static Rules rules(Metric metric, Task.Valid task) {
        Job.require(metric == Metric.SINGLE || task.loose() == null, SINGLE_ONLY);
        return new Rules(metric, task.loose(), task.labelled());
    }

    Answer answer(Solver solver, Task.Valid task) {
        Rules rules = rules(task);
        return rules.ordinary()
                ? Answer.searched(task.id(), task.source(), solver.attempt(task.puzzle()))
                : Answer.searched(task.id(), task.source(), task.puzzle(), rules, rules.solve(solver, task.puzzle()));
    }
}
