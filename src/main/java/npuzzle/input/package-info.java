/**
 * Text to puzzles, with a position for every error. {@code Lines} decodes and tidies lines. {@code BoardReader} sends
 * JSON objects and table rows to their own readers; of any other line, {@code Titles} takes the name, {@code Splitter}
 * makes rows of cells, {@code Grouper} decides which rows belong together, and {@code Assembler} makes the board and
 * finds its blank. {@code Pairing} then gives each start its goal.
 */
package npuzzle.input;
