package npuzzle.feedback;

/** Hears what a solver has to tell a waiting user. Any of the solver's threads may call it. */
public interface Listener {
    /** Takes no notice of anything. */
    Listener SILENT = new Listener() {};

    /** A sentence, such as where a table is being stored. */
    default void note(String message) {}

    /** The share of a long task that is done. The last call for a task gives 1. */
    default void progress(String task, double share) {}
}
