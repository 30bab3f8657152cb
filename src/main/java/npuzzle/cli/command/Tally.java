package npuzzle.cli.command;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Function;
import npuzzle.feedback.Limit;
import npuzzle.input.Task;
import npuzzle.output.Printer;
import npuzzle.output.Report;
import npuzzle.output.Text;
import npuzzle.output.report.Answer;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Solver;

/** Counts how answers ended, for the exit code and for the warnings that a script may not look for in the records. */
final class Tally {
    private final Invocation call;
    private final Set<Exit> exits = EnumSet.noneOf(Exit.class);
    private long unproved;
    private long shortOfMemory;

    Tally(Invocation call) {
        this.call = call;
    }

    /** Answers every puzzle of the input, prints the report, and returns the exit codes that the answers ask for. */
    static Set<Exit> answerEach(
            Invocation call, Report<Answer> report, Pipeline.Effort effort, Function<Task.Valid, Answer> answers) {
        Tally tally = new Tally(call);
        Printer<Answer> printer = call.printer(report);
        new Pipeline<>(call, effort, answers, Answer::withoutSearch).run(new PuzzleInput(call)::each, chunk -> {
            printer.printAll(chunk);
            chunk.forEach(tally::add);
        });
        tally.warn();
        return tally.exits;
    }

    void add(Answer answer) {
        exits.add(Exit.of(answer.status()));
        SearchResult result = answer.result();
        if (result != null && result.moves().isPresent() && result.stopped().isPresent()) {
            if (result.stopped().get() == Limit.MEMORY) {
                shortOfMemory++;
            } else if (result.problem().size().cells() <= Solver.MAX_CELLS_PROVED) {
                unproved++;
            }
        }
    }

    /** Tells of the paths that a limit left worse than their reader would expect. */
    void warn() {
        if (unproved > 0) {
            call.note("the search was cut short, which leaves " + Text.count(unproved, "path")
                    + " unproved and perhaps not shortest");
        }
        if (shortOfMemory > 0) {
            call.note("the memory ran out, which leaves " + Text.count(shortOfMemory, "path")
                    + " unproved and perhaps longer; raise --max-memory");
        }
    }
}
