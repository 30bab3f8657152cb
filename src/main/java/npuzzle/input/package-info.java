/**
 * Text to puzzles. Every line ends in a board, in an error with its position, or in a note ({@code Outcomes}).
 *
 * <p>{@code Sources} opens what the arguments name, and {@code BoardReader} hands its {@code Lines} to the reader of
 * their kind: {@code JsonReader}, {@code TableReader}, {@code SideBySide}, or {@code PlainReader}, which strips {@code
 * Markup} and passes on {@code Brackets} and a {@code NumberedGrid}. Of a plain line, {@code Titles} takes the name and
 * {@code Splitter} makes rows. {@code Grouper} decides which rows belong together, {@code Assembler} shapes them into
 * {@code Cells}, which number the tiles, and {@code Headings} adds what stood above. {@code Pairing} then gives each
 * start its goal.
 */
package npuzzle.input;
