/**
 * The values and rules of the puzzle: sizes, boards, moves, goals and solvability. Every value is immutable and valid
 * once built. Cells are numbered along the rows from 0, and the blank is tile 0.
 */
package npuzzle.board;
