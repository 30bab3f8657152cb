package npuzzle.search;

import npuzzle.board.Moves;

/** Is given the paths that a depth-first search finds, in turn. */
public interface PathConsumer {
    /** Returns true to end the search, and false to ask for the next path. */
    boolean take(Moves path);
}
