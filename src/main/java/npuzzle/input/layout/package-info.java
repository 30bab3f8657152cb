/**
 * From the lines of a file to plain {@code Line}s: titles, tiles and the breaks between them.
 *
 * <p>A {@code Layout} knows one way to write boards down, and rewrites it. It does not decide which rows make a board.
 * {@code LineScanner} offers each line of the file to the layouts in turn, and the last, {@code Plain}, takes any. To
 * add a layout, implement the interface and list it in {@code BoardReader}. {@code Latex} is a short one to follow.
 */
@NullMarked
package npuzzle.input.layout;

import org.jspecify.annotations.NullMarked;
