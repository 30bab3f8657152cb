package npuzzle.cli;

import java.util.Set;
import npuzzle.output.Answer;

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

    /** The code for many answers, in which bad input wins over a limit. */
    static Exit of(Set<Answer.Status> statuses) {
        return statuses.contains(Answer.Status.INVALID)
                ? BAD_INPUT
                : statuses.contains(Answer.Status.LIMIT)
                        ? LIMIT
                        : statuses.contains(Answer.Status.UNSOLVABLE) ? NO : YES;
    }

    int code() {
        return ordinal();
    }
}
