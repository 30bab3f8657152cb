package npuzzle.cli.command;

import static npuzzle.cli.options.Options.KEEP;
import static npuzzle.cli.options.Options.MOVES;
import static npuzzle.cli.options.Options.REVIEW;

import java.io.IOException;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import npuzzle.cli.terminal.Signals;
import npuzzle.input.Answers;
import npuzzle.input.InputException;
import npuzzle.input.Task;
import npuzzle.lab.Grade;
import npuzzle.notation.PathReader;
import npuzzle.output.Printer;
import npuzzle.output.Text;
import npuzzle.output.report.GradeReport;
import npuzzle.solver.Solver;
import org.jspecify.annotations.Nullable;

/** Grades one answer, or gives each row of a table of answers its record and counts them. */
final class Grading {
    private final Invocation call;
    private final PuzzleInput input;
    private final @Nullable Solver exact;

    // Only the thread that writes uses these.
    private final Set<Exit> exits = EnumSet.noneOf(Exit.class);
    private long answers;
    private long valid;
    private long longer;
    private long undecided;
    private boolean costs;

    /** With a solver, answers are held against a shortest path. */
    Grading(Invocation call, @Nullable Solver exact) {
        this.call = call;
        this.exact = exact;
        input = new PuzzleInput(call);
    }

    Exit gradeOne() throws IOException {
        String answer = input.moves(MOVES);
        Task.Valid task = input.one();
        Grade played = Grade.of(task, PathReader.of(MOVES.name(), task, call::note), answer);
        if (played.fault() == Grade.Fault.UNREADABLE) {
            throw new InputException(String.valueOf(played.cause()));
        }
        Grade grade = Signals.stopping(() -> measured(played));
        call.printer(new GradeReport(false, call.get(KEEP))).print(grade);
        return Exit.of(grade);
    }

    Exit gradeAll() {
        Command.require(!input.typed(), Answers.NONE);
        Printer<Grade> printer = call.printer(new GradeReport(true, call.get(KEEP)));
        Pipeline.Effort effort = exact == null ? Pipeline.Effort.NO_SEARCH : Pipeline.Effort.DEFAULT_SEARCH;
        new Pipeline<>(call, effort, this::grade, Grade::withoutPuzzle).run(input::eachAnswer, grades -> {
            printer.printAll(grades);
            grades.forEach(this::count);
        });
        call.out().flush();
        call.note(summary());
        // An answer that is known to fail wins over one that a limit left open.
        return Exit.worst(exits, Exit.BAD_INPUT, Exit.NO, Exit.LIMIT);
    }

    private Grade grade(Task.Valid row) {
        PathReader reader = PathReader.of("the answer", row, note -> call.note(row.id() + ": " + note));
        return measured(
                Grade.of(row, reader, Objects.requireNonNullElse(row.extras().answer(), "")));
    }

    private Grade measured(Grade grade) {
        return exact == null ? grade : call.has(REVIEW) ? grade.reviewed(exact) : grade.against(exact);
    }

    private void count(Grade grade) {
        exits.add(Exit.of(grade));
        answers++;
        valid += grade.valid() ? 1 : 0;
        longer += grade.longer() ? 1 : 0;
        undecided += grade.undecided() ? 1 : 0;
        costs |= grade.cost().isPresent();
    }

    private String summary() {
        String counts = Text.count(answers, "answer") + ": " + valid + " valid, " + (answers - valid) + " invalid";
        return exact == null
                ? counts
                : counts + "; of the valid, " + (valid - longer - undecided)
                        + (costs ? " cheapest, " + longer + " dearer" : " shortest, " + longer + " longer")
                        + (undecided == 0 ? "" : ", " + undecided + " undecided at a limit");
    }
}
