package npuzzle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import npuzzle.input.InputException;
import npuzzle.input.Task;
import npuzzle.machine.BadRequest;
import npuzzle.output.Printable;
import npuzzle.output.Records;
import npuzzle.output.Report;
import npuzzle.output.Verification;
import npuzzle.output.Words;

/** Gives each row of a table of answers its record, and counts them. Any thread may grade. */
final class Grading {
    static final String NO_MOVES = "give the moves with --moves, or a table or JSON with a column 'moves'";

    /** How many rows are held back to see whether the input has answers at all. */
    private static final int MAX_ROWS_HELD = 1000;

    private final Records records;
    private final BiFunction<Task.Valid, String, Verification> verifier;
    private final AtomicLong invalid = new AtomicLong();
    private final AtomicLong valid = new AtomicLong();
    private final AtomicLong longer = new AtomicLong();
    private final AtomicLong undecided = new AtomicLong();

    // Of the thread that reads.
    private final List<Task> held = new ArrayList<>();
    private boolean answered;

    Grading(Records records, BiFunction<Task.Valid, String, Verification> verifier) {
        this.records = records;
        this.verifier = verifier;
    }

    /** Passes the rows on, unless none has moves: those are boards whose {@code --moves} was forgotten. */
    void read(Consumer<Consumer<Task>> source, Consumer<Task> rows) {
        source.accept(task -> {
            held.add(task);
            answered |= held.size() > MAX_ROWS_HELD || (task instanceof Task.Valid row && row.moves() != null);
            if (answered) {
                held.forEach(rows);
                held.clear();
            }
        });
        if (held.size() == 1 && held.get(0) instanceof Task.Invalid only) {
            throw new InputException(only.message()); // such as an empty file, which is nobody's answer
        }
        Job.require(answered || held.stream().noneMatch(Task.Valid.class::isInstance), NO_MOVES);
        held.forEach(rows);
    }

    Pipeline.Line grade(Task task) {
        if (!(task instanceof Task.Valid row)) {
            return unplayed(task, ((Task.Invalid) task).message(), Exit.BAD_INPUT);
        } else if (row.moves() == null) {
            return unplayed(task, "there are no moves", Exit.NO);
        }
        Verification verification;
        try {
            verification = verifier.apply(row, row.moves());
        } catch (InputException unreadable) {
            return unplayed(task, String.valueOf(unreadable.getMessage()), Exit.NO);
        } catch (BadRequest notForThisPuzzle) {
            return unplayed(task, Main.withFlags(notForThisPuzzle), Exit.BAD_INPUT);
        }
        boolean reached = verification.replay().valid();
        (reached ? valid : invalid).incrementAndGet();
        longer.addAndGet(reached && !verification.passed() ? 1 : 0);
        undecided.addAndGet(verification.undecided() ? 1 : 0);
        return new Pipeline.Line(line(task, verification.report(), verification.text()), Exit.of(verification), null);
    }

    String summary(boolean optimal) {
        String counts =
                Words.count(valid.get() + invalid.get(), "answer") + ": " + valid + " valid, " + invalid + " invalid";
        return !optimal
                ? counts
                : counts + "; of the valid, " + (valid.get() - longer.get() - undecided.get()) + " shortest, " + longer
                        + " longer" + (undecided.get() == 0 ? "" : ", " + undecided + " undecided at a limit");
    }

    /** An answer that is known to fail wins over one that a limit left open. */
    static Exit exit(Set<Exit> ofRows) {
        return ofRows.contains(Exit.NO) && !ofRows.contains(Exit.BAD_INPUT) ? Exit.NO : Exit.worst(ofRows);
    }

    private Pipeline.Line unplayed(Task task, String cause, Exit exit) {
        invalid.incrementAndGet();
        Report report = new Report().put("id", task.id()).put("valid", false).put("message", cause);
        String text = line(task, report, "invalid: " + Printable.of(cause) + "\n");
        return new Pipeline.Line(text, exit, exit == Exit.BAD_INPUT ? cause : null);
    }

    private String line(Task task, Report report, String text) {
        return records.wanted() ? records.line(report) : Printable.of(task.id()) + ": " + text;
    }
}
