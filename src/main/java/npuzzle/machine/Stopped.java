package npuzzle.machine;

import npuzzle.feedback.Limit;

/** Ends a search before its answer. What it had found by then is kept elsewhere. */
public final class Stopped extends RuntimeException {
    private final Limit reason;

    public Stopped(Limit reason) {
        super(reason.name(), null, false, false);
        this.reason = reason;
    }

    public Limit reason() {
        return reason;
    }
}
