/** Heuristics as the searches call them: on a bare array of tiles, and updated move by move. */
package npuzzle.heuristic.evaluator;
