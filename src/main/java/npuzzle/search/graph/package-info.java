/**
 * The textbook's graph searches: {@code AStar}, {@code BreadthFirst}, {@code DepthFirst} and {@code Bidirectional}. In
 * their {@code Graph} each board is packed ({@code Packing}), stored once ({@code Nodes}) and named by an int. One hash
 * index over those ints ({@code NodeIndex}) finds a board's node, whether it is in the {@code OpenList} or the {@code
 * ClosedSet}. {@code CheapestPaths} lists every cheapest path from such a graph.
 */
package npuzzle.search.graph;
