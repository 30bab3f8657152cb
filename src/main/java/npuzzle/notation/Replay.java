package npuzzle.notation;

import npuzzle.board.Moves;
import org.jspecify.annotations.Nullable;

/**
 * What came of playing someone's moves.
 *
 * @param written how many steps were written
 * @param made how many of them could be made
 * @param played the blank's moves, up to the first step that is illegal
 * @param fault why they do not solve the puzzle, or null if they do
 */
public record Replay(
        int written, int made, Moves played, @Nullable String fault) {
    public boolean valid() {
        return fault == null;
    }

    /** Whether every step could be made, wherever they end. */
    public boolean legal() {
        return made == written;
    }
}
