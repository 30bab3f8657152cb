/**
 * Finds the boards in plain lines, by one rule: a board holds each tile once.
 *
 * <p>{@code TextReader} goes through the lines. {@code Grids} looks ahead for the rows of a sound board, {@code
 * PartialGoals} for those of a goal with stars, {@code Typos} for those of a mistyped board, and {@code Headings} for a
 * number or a size above one. {@code Tally} holds the boards to an announced count, and {@code Advice} explains an
 * error.
 */
@NullMarked
package npuzzle.input.text;

import org.jspecify.annotations.NullMarked;
