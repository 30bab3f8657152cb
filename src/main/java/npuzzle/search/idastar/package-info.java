/**
 * Iterative-deepening A*. {@code IdaStar} raises the bound and shares an iteration among threads; a
 * {@code BoundedSearch} does the depth-first work, with any heuristic ({@code GuidedSearch}) or with pattern databases
 * ({@code PatternSearch}). Under an exact
 * table a {@code Descent} takes the place of them all.
 *
 * <p>Every search here returns the alphabetically first shortest path in the order up, left, right, down. No admissible
 * heuristic and no automaton cuts that path off, so the moves never depend on the tables or the threads.
 */
package npuzzle.search.idastar;
