/**
 * Iterative-deepening A*. {@code IdaStar} raises the bound, and an {@code Iteration} searches under each bound. {@code
 * Iterations} picks the kind that suits the rules and the heuristic:
 *
 * <ul>
 *   <li>{@code SlideIteration} where each step slides one tile at a cost of 1. Its inner loop is a {@code
 *       PatternSearch} under pattern databases, and a {@code TileSearch} under any other heuristic. A {@code
 *       ManhattanSweep} does most of the latter's work under Manhattan distance.
 *   <li>{@code Descent} under an exact table, where there is nothing to search.
 *   <li>{@code LineIteration} for the multi-tile metric under colour tables. Its inner loop is a {@code LineSearch}.
 *   <li>{@code StepIteration}, the plain one, for all else, and for a trace or a named order of moves.
 * </ul>
 *
 * <p>Each returns the first cheapest path in its own order of steps. No admissible heuristic and no automaton cuts that
 * path off, and {@code Subtrees} keeps that order among threads. So the moves depend on neither the tables nor the
 * threads.
 */
package npuzzle.search.idastar;
