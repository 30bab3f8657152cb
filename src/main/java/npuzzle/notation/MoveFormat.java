package npuzzle.notation;

import npuzzle.board.Moves;
import npuzzle.board.Notation;

/**
 * How a path is written for people. JSON and CSV follow only its notation.
 *
 * @param compact whether repeated letters get a count
 * @param brief whether a long path is cut short, as it is for a screen
 */
public record MoveFormat(Notation notation, boolean compact, boolean brief) {
    private static final int MAX_MOVES_READ = 1000;
    private static final int MOVES_OF_A_BEGINNING = 40;

    /** Whether a path is more than anyone reads. */
    public static boolean isLong(Moves path) {
        return path.length() > MAX_MOVES_READ;
    }

    public static Moves beginning(Moves longPath) {
        return longPath.slice(0, MOVES_OF_A_BEGINNING);
    }

    public String of(Moves path) {
        if (brief && isLong(path)) {
            return of(beginning(path)) + "... (-f moves has them all)";
        }
        return compact ? notation.of(path).compact() : notation.of(path).toString();
    }
}
