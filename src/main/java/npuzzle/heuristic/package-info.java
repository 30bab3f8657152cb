/** Estimates of how many moves a board still needs: the interface for plug-ins, and the classic estimates. */
package npuzzle.heuristic;
