package npuzzle.feedback;

/** What can end a search early. */
public enum Limit {
    NODES,
    TIME,
    MEMORY,
    /** No path lies within the depth limit. */
    DEPTH,
    /** The calling thread was interrupted. */
    INTERRUPT,
    /** One part of a proof is done, and the answer needs the others. */
    PART
}
