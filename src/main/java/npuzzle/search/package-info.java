/**
 * The engines, one a sub-package, and what they share. An engine draws on a {@link npuzzle.search.Budget}, which throws
 * when a limit is reached, and writes what it learns into {@link npuzzle.search.Findings} as it goes, so that nothing is
 * lost when it is stopped.
 */
package npuzzle.search;
