package npuzzle.machine;

import npuzzle.solver.Result;

/** Ends a search before its answer. What it had found by then is kept elsewhere. */
public final class Stopped extends RuntimeException {
    private final Result.Limit reason;

    public Stopped(Result.Limit reason) {
        super(reason.name(), null, false, false);
        this.reason = reason;
    }

    public Result.Limit reason() {
        return reason;
    }
}
