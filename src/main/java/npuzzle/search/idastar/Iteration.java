package npuzzle.search.idastar;

import npuzzle.search.PathConsumer;

/** The search that {@link IdaStar} repeats under ever higher bounds on f. */
public interface Iteration {
    /** The heuristic's value for the start. */
    int estimate();

    /** Whether the bounds so far have ruled out every cheaper path, as they do under an admissible heuristic. */
    default boolean provesBounds() {
        return true;
    }

    /**
     * Searches under a bound, from a start that is not the goal.
     *
     * @param paths is given each path within the bound in turn
     * @return the next bound that is worth trying
     */
    long search(long bound, PathConsumer paths);
}
