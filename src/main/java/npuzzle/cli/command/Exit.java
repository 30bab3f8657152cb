package npuzzle.cli.command;

import java.util.Set;
import npuzzle.input.Task;
import npuzzle.lab.Grade;
import npuzzle.output.report.Answer;

/** The exit codes. */
public enum Exit {
    YES,
    NO,
    BAD_INPUT,
    LIMIT,
    FAILURE;

    static Exit of(Answer.Status status) {
        return switch (status) {
            case SOLVED, SOLVABLE -> YES;
            case UNSOLVABLE -> NO;
            case INVALID -> BAD_INPUT;
            case LIMIT -> LIMIT;
        };
    }

    static Exit of(Grade grade) {
        if (grade.task() instanceof Task.Invalid) {
            return BAD_INPUT;
        }
        return !grade.valid() || grade.longer() ? NO : grade.undecided() ? LIMIT : YES;
    }

    /** The code for many answers: the first of those ranked that any answer asks for, or else {@link #YES}. */
    static Exit worst(Set<Exit> each, Exit... ranked) {
        for (Exit exit : ranked) {
            if (each.contains(exit)) {
                return exit;
            }
        }
        return YES;
    }

    public int code() {
        return ordinal();
    }
}
