/** Iterative deepening with no heuristic, as courses teach it. */
package npuzzle.search.ids;
