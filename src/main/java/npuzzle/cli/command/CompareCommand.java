package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;
import static npuzzle.cli.options.Rule.*;

import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import npuzzle.cli.options.Syntax;
import npuzzle.input.InputException;
import npuzzle.input.Task;
import npuzzle.lab.Comparison;
import npuzzle.lab.Comparison.Split;
import npuzzle.output.Format;
import npuzzle.output.picture.PlotSvg;
import npuzzle.output.report.ComparisonReport;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;

final class CompareCommand implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax("compare", "Run algorithms and heuristics side by side on the same puzzles.")
                .featuring(WITH, BY_LENGTH, PER_PUZZLE, PLOT, GOAL, PAIRS, PICTURE_FORMAT)
                .taking(READING)
                .taking(COUNTING)
                .rules(PuzzleInput.COUNTING_RULE)
                .taking(LIMITING)
                .taking(PLUGINS, HEURISTIC_COMMAND, ORDER, NO_AUTOMATON, EARLY_GOAL_TEST, RESTARTS, SEARCH_SEED)
                .rules(
                        conflicts(BY_LENGTH, PER_PUZZLE),
                        conflicts(PLOT, FORMAT.is(List.of(Format.JSON, Format.CSV)))
                                .advising("it draws SVG"),
                        needs(FORMAT.is(Format.SVG), BY_LENGTH, PLOT),
                        unusedWithout(PLUGINS, WITH),
                        unusedWith(GOAL, PAIRS))
                .examples(
                        "  npuzzle compare 867254301 --with misplaced,manhattan",
                        "  npuzzle compare boards.txt --with astar:manhattan --with astar:manhattan:1.5",
                        "  npuzzle compare boards.txt --with bfs,ids,astar --plot time > plot.svg");
    }

    @Override
    public Exit run(Invocation call) {
        Configurations configurations = new Configurations(call);
        PuzzleInput input = new PuzzleInput(call);
        List<Task.Valid> puzzles = solvablePuzzles(call, input);
        Settings.Builder referee = SolverSettings.limited(call).maxNodes(Long.MAX_VALUE);
        if (call.has(BY_LENGTH)) {
            referee.timeLimit(ChronoUnit.FOREVER.getDuration()); // A longer path would put a puzzle in the wrong row.
        }
        boolean costs = puzzles.stream().anyMatch(task -> task.problem().hasCosts());
        List<Solver> referees = new ArrayList<>(List.of(new Solver(referee.build())));
        if (call.has(BY_LENGTH) && !costs) {
            referees.add(new Solver(referee.optimal(true).build())); // The default search proves only what is quick.
        }
        Comparison comparison = new Comparison(
                configurations.suiting(puzzles.stream().map(Task.Valid::problem).toList()), referees);
        call.progress().total(puzzles.size());
        for (Task.Valid task : puzzles) {
            comparison.add(task.id(), task.problem());
            call.progress().count(1);
        }
        comparison.timeAgainWhenWarm();
        Split split = call.has(BY_LENGTH) ? Split.BY_LENGTH : call.has(PER_PUZZLE) ? Split.PER_PUZZLE : Split.NONE;
        if (call.has(PLOT) || call.get(FORMAT) == Format.SVG) {
            call.out().print(PlotSvg.of(comparison.rows(split), call.get(PLOT)));
        } else {
            call.printer(new ComparisonReport(split, costs)).printAll(comparison.rows(split));
        }
        return Exit.YES;
    }

    private static List<Task.Valid> solvablePuzzles(Invocation call, PuzzleInput input) {
        List<Task.Valid> puzzles = new ArrayList<>();
        input.each(task -> {
            if (!(task instanceof Task.Valid valid)) {
                throw new InputException(((Task.Invalid) task).message());
            } else if (valid.problem().solvable()) {
                puzzles.add(valid);
            } else {
                call.note("puzzle " + task.id() + " is unsolvable, and is left out");
            }
        });
        Command.require(!puzzles.isEmpty(), "there is no solvable puzzle to compare on; npuzzle check says why");
        return puzzles;
    }
}
