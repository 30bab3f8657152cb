/** Rows of cells, and the {@code Judge} that says whether they are a board. There is one for numbers and one for labels. */
@NullMarked
package npuzzle.input.tiles;

import org.jspecify.annotations.NullMarked;
