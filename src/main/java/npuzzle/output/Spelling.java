package npuzzle.output;

import npuzzle.board.Moves;
import npuzzle.lab.Notation;

/**
 * How a path is written for people. Records have one letter a tile whatever it says.
 *
 * @param compact whether repeated letters get a count
 */
public record Spelling(Notation notation, boolean compact) {
    public static final Spelling PLAIN = new Spelling(Notation.BLANK, false);

    String of(Moves path) {
        return compact ? notation.of(path).compact() : notation.of(path).toString();
    }
}
