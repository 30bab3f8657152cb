package npuzzle.machine;

/** Ends a search before its answer. What it had found by then is kept elsewhere. */
public final class Stopped extends RuntimeException {
    /** Why it ended. */
    public enum Reason {
        NODES,
        TIME,
        MEMORY,
        DEPTH,
        INTERRUPT,
        /** One part of a proof is done, and the others are not. */
        PART
    }

    private final Reason reason;

    public Stopped(Reason reason) {
        super(reason.name(), null, false, false);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
