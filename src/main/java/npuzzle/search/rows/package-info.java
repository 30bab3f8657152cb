/**
 * Solves any board without a search, by finishing one outer row or column at a time. {@code Rows} picks the lines and
 * places their tiles, {@code Router} steers the blank, and {@code CornerSearch} settles the corners where tiles lock
 * each other out.
 */
package npuzzle.search.rows;
