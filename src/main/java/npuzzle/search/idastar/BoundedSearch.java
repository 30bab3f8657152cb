package npuzzle.search.idastar;

import npuzzle.automaton.MoveAutomaton;
import npuzzle.board.Moves;
import org.jspecify.annotations.Nullable;

/** One thread's depth-first search of one puzzle. */
interface BoundedSearch {
    /** The start's estimate. */
    int estimate();

    /**
     * The first path that begins with a prefix and keeps f within a bound. Null if there is none, or if the meter stopped
     * the search.
     */
    @Nullable
    Moves search(Moves prefix, int bound, MoveAutomaton automaton, Meter meter);

    /** The least f that passed the bound in the last search, or a value between the two. */
    int nextBound();
}
