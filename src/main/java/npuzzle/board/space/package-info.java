/**
 * A {@link npuzzle.board.Problem} as the searches see it. A {@code StateSpace} holds its rules as numbers, a {@code
 * State} is a board that a search changes in place, and {@code Successors} lists the {@code Step}s that lead on from
 * there. It is no part of the API.
 */
package npuzzle.board.space;
