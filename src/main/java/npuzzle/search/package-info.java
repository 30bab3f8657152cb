/**
 * The engines, in sub-packages, and what they share. An {@link npuzzle.search.Engine} is given a {@link
 * npuzzle.search.SearchContext}. It draws on that context's {@link npuzzle.search.Budget}, which throws to stop it, and offers
 * each path to its {@link npuzzle.search.Incumbent} together with the {@link npuzzle.search.SearchStatistics} for it.
 */
package npuzzle.search;
