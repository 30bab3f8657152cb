package npuzzle.feedback;

/** What can end a search early. */
public enum Limit {
    NODES,
    TIME,
    MEMORY,
    /** No path lies within the depth limit. */
    DEPTH,
    /** A climb has reached a board with no better child, and may restart no more. */
    STUCK,
    /** The calling thread was interrupted. */
    INTERRUPT,
    /** One part of a proof is done, and the answer needs the others. */
    PART
}
