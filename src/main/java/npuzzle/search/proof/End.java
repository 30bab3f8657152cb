package npuzzle.search.proof;

import java.util.Locale;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;

/** Where a search begins. A path from the goal, reversed, is as good as one from the start. */
enum End {
    START,
    GOAL;

    Puzzle orient(Puzzle puzzle) {
        return this == START ? puzzle : puzzle.reversed();
    }

    /** Turns a path from this end into one from the start. */
    Moves orient(Moves path) {
        return this == START ? path : path.inverse();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
