/**
 * Turns characters into a board.
 *
 * <p>{@code Chars} cleans a line, and {@code Words} tells a title from tiles. {@code Splitter} and {@code
 * LabelSplitter} cut tiles into {@code Row}s. An {@code Alphabet} is the one judge of whether rows are a board, and
 * {@code WholeLine} asks it about each thing that one line may hold.
 */
@NullMarked
package npuzzle.input.tiles;

import org.jspecify.annotations.NullMarked;
