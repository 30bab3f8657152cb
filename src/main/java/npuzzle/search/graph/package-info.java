/**
 * The textbook's graph searches: {@code AStar}, {@code BreadthFirst} and {@code DepthFirst}, over one {@code Graph}. There
 * each board is stored once ({@code Nodes}) and named by an int, and one hash index over those ints ({@code NodeIndex})
 * answers both "is it in OPEN?" and "is it in CLOSED?".
 */
package npuzzle.search.graph;
