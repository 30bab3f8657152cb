package npuzzle.machine;

import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * What one solver may use.
 *
 * @param notes takes sentences for the user, such as where a table is being stored
 * @param progress takes the name of a long task and the share of it that is done, from 0 to 1
 */
public record Machine(Workers workers, Memory memory, Consumer<String> notes, BiConsumer<String, Double> progress) {}
