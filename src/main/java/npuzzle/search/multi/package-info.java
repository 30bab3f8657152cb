/**
 * The multi-tile metric. Its moves are along a row and along a column in turn, so IDA* steps from line to line of boards
 * ({@code LineSearch}), once for each {@code Ending}, under the {@code LineTables}.
 */
package npuzzle.search.multi;
