package npuzzle.cli;

import java.util.Set;
import npuzzle.output.Answer;
import npuzzle.output.Verification;

/** The exit codes. */
enum Exit {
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

    static Exit of(Verification verification) {
        return !verification.passed() ? NO : verification.undecided() ? LIMIT : YES;
    }

    /** The code for many answers, in which bad input wins over a limit. */
    static Exit worst(Set<Exit> each) {
        return each.contains(BAD_INPUT) ? BAD_INPUT : each.contains(LIMIT) ? LIMIT : each.contains(NO) ? NO : YES;
    }

    int code() {
        return ordinal();
    }
}
