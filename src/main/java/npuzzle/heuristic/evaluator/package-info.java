/**
 * Heuristics as the searches call them. An {@code Evaluator} reads a bare array of tiles, and can update its estimate
 * move by move.
 */
package npuzzle.heuristic.evaluator;
