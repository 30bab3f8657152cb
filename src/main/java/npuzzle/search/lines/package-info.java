/**
 * The inner loop and the tables of IDA* in the multi-tile metric. Pushes go along a row and along a column in turn, so
 * a {@code LineSearch} steps from line to line of boards. It runs once for each {@code Ending}, under the {@code
 * LineTiers}.
 */
package npuzzle.search.lines;
