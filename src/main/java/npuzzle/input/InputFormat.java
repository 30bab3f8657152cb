package npuzzle.input;

/** The kind of input, for those who want nothing guessed. */
public enum InputFormat {
    /** Whatever the text shows itself to be. */
    AUTO,
    /** One puzzle a line. */
    LINE,
    /** Blocks of rows between empty lines. */
    GRID,
    /** A table with a header. */
    CSV,
    JSON,
    /** One JSON value a line, so that a broken line costs only its own record. */
    JSONL
}
