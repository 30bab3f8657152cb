package npuzzle.input.tiles;

import java.util.function.Supplier;

/** What an {@link Alphabet} makes of some rows: the cells of a board, or a fault. */
public sealed interface Reading permits Cells, Reading.Fault {
    /** Most faults come of trying a reading that was not meant, so the message is only made on demand. */
    record Fault(int line, Supplier<String> cause) implements Reading {}
}
