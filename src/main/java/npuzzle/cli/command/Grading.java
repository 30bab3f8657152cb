package npuzzle.cli.command;

import static npuzzle.cli.options.Options.COST;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import npuzzle.input.InputException;
import npuzzle.input.Task;
import npuzzle.lab.Grade;
import npuzzle.output.Printer;
import npuzzle.output.Text;
import npuzzle.output.report.GradeReport;
import npuzzle.solver.Solver;
import org.jspecify.annotations.Nullable;

/** Gives each row of a table of answers its record, and counts them. */
final class Grading {
    private static final String NO_ANSWERS =
            "give the moves with --moves, or JSON or a table with a header line, with a column 'moves', 'answer' or 'solution'";

    /** How many rows are held back to see whether the input has answers at all. */
    private static final int MAX_ROWS_HELD = 1000;

    private final Invocation call;
    private final PuzzleInput input;
    private final @Nullable Solver exact;

    /** Only the thread that reads uses this. */
    private boolean answered;

    // Only the thread that writes uses these.
    private final Set<Exit> exits = EnumSet.noneOf(Exit.class);
    private long answers;
    private long valid;
    private long longer;
    private long undecided;

    /** With a solver, valid moves are held against a shortest path. */
    Grading(Invocation call, @Nullable Solver exact) {
        this.call = call;
        this.exact = exact;
        input = new PuzzleInput(call);
    }

    Exit gradeAll() {
        Command.require(!input.typed(), NO_ANSWERS);
        Printer<Grade> printer = call.printer(new GradeReport(true));
        Pipeline.Effort effort = exact == null ? Pipeline.Effort.NO_SEARCH : Pipeline.Effort.DEFAULT_SEARCH;
        new Pipeline<>(call, effort, this::grade, row -> Grade.unreadable(row, row.message()))
                .run(this::read, grades -> {
                    printer.printAll(grades);
                    grades.forEach(this::count);
                });
        call.out().flush();
        call.note(summary());
        // An answer that is known to fail wins over one that a limit left open.
        return Exit.worst(exits, Exit.BAD_INPUT, Exit.NO, Exit.LIMIT);
    }

    /** Passes the rows on, unless none has an answer: those are boards whose {@code --moves} was forgotten. */
    private void read(Consumer<Task> rows) {
        List<Task> held = new ArrayList<>();
        input.eachAnswer(task -> {
            held.add(task);
            answered |= held.size() > MAX_ROWS_HELD
                    || (task instanceof Task.Valid row && row.extras().moves() != null);
            if (answered) {
                held.forEach(rows);
                held.clear();
            }
        });
        if (held.size() == 1 && held.get(0) instanceof Task.Invalid only) {
            throw new InputException(
                    only.message()); // An error that belongs to no row, such as an empty file, is not counted as an
            // answer.
        }
        Command.require(answered || held.stream().noneMatch(Task.Valid.class::isInstance), NO_ANSWERS);
        held.forEach(rows);
    }

    private Grade grade(Task.Valid row) {
        if (row.extras().moves() == null) {
            return Grade.unreadable(row, "there are no moves");
        }
        try {
            return Grade.of(
                    row,
                    input.pathReader("moves", row, note -> call.note(row.id() + ": " + note)),
                    row.extras().moves(),
                    exact);
        } catch (InputException unreadable) {
            return Grade.unreadable(row, String.valueOf(unreadable.getMessage()));
        }
    }

    private void count(Grade grade) {
        exits.add(Exit.of(grade));
        answers++;
        valid += grade.valid() ? 1 : 0;
        longer += grade.longer() ? 1 : 0;
        undecided += grade.undecided() ? 1 : 0;
    }

    private String summary() {
        String counts = Text.count(answers, "answer") + ": " + valid + " valid, " + (answers - valid) + " invalid";
        return exact == null
                ? counts
                : counts + "; of the valid, " + (valid - longer - undecided)
                        + (call.has(COST) ? " cheapest, " + longer + " dearer" : " shortest, " + longer + " longer")
                        + (undecided == 0 ? "" : ", " + undecided + " undecided at a limit");
    }
}
