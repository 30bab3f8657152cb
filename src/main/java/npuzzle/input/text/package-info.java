/**
 * Finds the boards in free text. A {@code Scanner} cuts each line into titles and rows, {@code Blocks} tells which rows
 * belong together, and {@code TextReader} gives each board its title.
 */
@NullMarked
package npuzzle.input.text;

import org.jspecify.annotations.NullMarked;
