package npuzzle.search;

import npuzzle.board.Board;

/** Watches a search at work. */
public interface Observer {
    /** What happened to a node: it was expanded, or it is a child of the last node that was at one depth less. */
    enum Step {
        EXPAND,
        NEW,
        IMPROVED,
        REOPENED,
        DISCARDED
    }

    void saw(Step step, Board board, int g, int h, double f);
}
