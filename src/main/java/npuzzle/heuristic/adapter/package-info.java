/**
 * Fits a {@code Heuristic} to the searches. {@code Evaluators} makes an evaluator of one under any rules, and {@code
 * Guarded} turns the faults of a plug-in into errors that name it.
 */
package npuzzle.heuristic.adapter;
