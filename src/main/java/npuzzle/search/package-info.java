/**
 * The engines, in sub-packages, and what they share. An {@link npuzzle.search.Engine} is handed a {@link
 * npuzzle.search.SearchContext}, which holds the problem. It counts its nodes against the {@link
 * npuzzle.search.Budget}, which throws to stop it, and offers each path and bound to the {@link
 * npuzzle.search.Incumbent}. Its tables come from the {@link npuzzle.search.TableSupply}.
 */
package npuzzle.search;
