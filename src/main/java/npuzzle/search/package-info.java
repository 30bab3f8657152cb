/**
 * The engines, in sub-packages, and what they share. An {@link npuzzle.search.Engine} is given a {@link
 * npuzzle.search.Problem}. It draws on that problem's {@link npuzzle.search.Budget}, which throws to stop it, and offers
 * each path to its {@link npuzzle.search.Findings} together with the {@link npuzzle.search.Credit} for it.
 */
package npuzzle.search;
