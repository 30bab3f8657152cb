package npuzzle.feedback;

import npuzzle.board.Board;

/**
 * One step of a search. Without a heuristic, h is 0 and f is g. Iterative deepening and IDA* expand the start once an
 * iteration, and go down from each child before they make the next. They call every child new, unless it is beyond the
 * bound.
 *
 * @param kind what happened
 * @param board the node that is expanded, or a child of the last one that was. In an iterative search, its parent is
 *     the last one at depth - 1
 * @param depth the steps from the start in an iterative search, and 0 in a graph search
 * @param g the cost from the start by this path
 * @param h the estimate
 * @param f the priority in OPEN
 */
public record SearchEvent(Kind kind, Board board, int depth, int g, int h, double f) {
    /** What can happen to a node. */
    public enum Kind {
        /** It moves from OPEN to CLOSED, and its children follow. */
        EXPAND,
        /** It joins OPEN for the first time. */
        NEW,
        /** It was in OPEN by a longer path. */
        IMPROVED,
        /** It was in CLOSED by a longer path, and returns to OPEN. */
        REOPENED,
        /** It is known already, and is left as it was. In IDA*, its f is beyond the bound. */
        DISCARDED
    }
}
