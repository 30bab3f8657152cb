package npuzzle.input;

/** How soon a reader must give up a board that more lines could still change. */
public enum Lookahead {
    /** The whole input is there, so wait until it is certain. */
    PATIENT,
    /** A program may be waiting for the answer, so a line that is a whole board of over four tiles is one. */
    STREAMING,
    /** A person is typing, so a square of rows or an empty line ends a board too. */
    TYPING
}
