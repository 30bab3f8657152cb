package npuzzle.solver;

import java.util.Locale;

/** The ways to find a path. */
public enum Algorithm {
    /** A shortest path on up to 16 cells. Above that, a shortest one if a short search proves it, else a short one. */
    AUTO,
    /** A* as a graph search. It keeps every node in memory. */
    ASTAR,
    /** Iterative-deepening A*, in little memory. */
    IDASTAR,
    /** Best first by the estimate alone: quick, and far from shortest. */
    GREEDY,
    /** Beam search: near shortest, with no proof. */
    BEAM,
    /** One row or column at a time, with no search. */
    ROWS;

    /** The name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
