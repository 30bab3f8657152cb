package npuzzle.heuristic;

import java.util.function.ToIntFunction;
import npuzzle.board.Board;

/**
 * An estimate of the moves that a board still needs. Implement it to plug in your own; {@link java.util.ServiceLoader}
 * finds it.
 */
public interface Heuristic {
    /** The name that selects it on the command line. */
    String name();

    /** Whether it claims never to overestimate. Only then is a path called shortest on its word. */
    boolean admissible();

    /**
     * The estimate for one goal: a function from a board of the goal's size to zero or more moves. Prepare what depends
     * on the goal here. Several threads may call this method at once, but each keeps its function to itself.
     */
    ToIntFunction<Board> towards(Board goal);
}
