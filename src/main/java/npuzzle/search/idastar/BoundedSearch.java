package npuzzle.search.idastar;

import npuzzle.automaton.MoveAutomaton;
import npuzzle.board.Moves;
import npuzzle.search.NodeCounter;
import npuzzle.search.PathConsumer;
import org.jspecify.annotations.Nullable;

/** One thread's depth-first search, in which each step slides one tile. */
interface BoundedSearch {
    /** The start's estimate. */
    int estimate();

    /**
     * Gives each path in turn that begins with a prefix and keeps f within a bound, and returns the first that is
     * taken. It returns null if none is, or if the counter says that the search is no longer wanted.
     */
    @Nullable
    Moves search(Moves prefix, int bound, MoveAutomaton automaton, NodeCounter counter, PathConsumer paths);

    /** The least f that passed the bound in the last search, or a value between the two. */
    int nextBound();
}
