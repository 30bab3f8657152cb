package npuzzle.feedback;

import npuzzle.board.Board;

/**
 * One step of a search. Without a heuristic, h is 0 and f is g. Iterative deepening expands the start once an
 * iteration, calls every child new, and goes down from each before it makes the next.
 *
 * @param kind what happened
 * @param board the node that is expanded, or a child of the last one that was at depth g - 1
 * @param g the moves from the start by this path
 * @param h the estimate
 * @param f the priority in OPEN
 */
public record SearchEvent(Kind kind, Board board, int g, int h, double f) {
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
        /** It is known already, and is left as it was. */
        DISCARDED
    }
}
