package npuzzle.solver;

import npuzzle.board.Moves;
import npuzzle.board.Puzzle;

/** How a puzzle ended. */
public sealed interface Result {
    Puzzle puzzle();

    /**
     * A path, which has been replayed from the start to the goal.
     *
     * @param puzzle what was solved
     * @param moves the path
     * @param lowerBound no path is shorter than this
     * @param statistics how the search went
     */
    record Solved(Puzzle puzzle, Moves moves, int lowerBound, Statistics statistics) implements Result {
        /** Whether the path is proved shortest. */
        public boolean optimal() {
            return moves.length() == lowerBound;
        }
    }

    /**
     * No path exists, as {@link npuzzle.board.Parity} shows.
     *
     * @param puzzle what cannot be solved
     */
    record Unsolvable(Puzzle puzzle) implements Result {}

    /**
     * A path exists, but a limit came first.
     *
     * @param puzzle what was tried
     * @param limit which limit
     * @param lowerBound no path is shorter than this
     * @param statistics how the search went
     */
    record LimitReached(Puzzle puzzle, Limit limit, int lowerBound, Statistics statistics) implements Result {}

    /** What can end a search early. Later releases may add more. */
    enum Limit {
        NODES,
        TIME,
        MEMORY,
        /** No path lies within the depth limit. */
        DEPTH,
        /** The calling thread was interrupted. */
        INTERRUPT,
        /** One {@link Settings.Builder#part part} of a proof is done, and the answer needs the others. */
        PART
    }
}
