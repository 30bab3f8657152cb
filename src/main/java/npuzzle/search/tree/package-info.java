/**
 * The textbook's tree searches, which keep only the path that they are on: {@code IterativeDeepening} with no
 * heuristic, and {@code RecursiveBestFirst} with one.
 */
package npuzzle.search.tree;
