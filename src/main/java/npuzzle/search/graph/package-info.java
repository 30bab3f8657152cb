/**
 * The textbook's graph searches: {@code AStar}, {@code BreadthFirst} and {@code DepthFirst}, over one {@code Graph}. There
 * each board is packed ({@code Packing}), stored once ({@code Nodes}) and named by an int. One hash index over those ints
 * ({@code NodeIndex}) finds a board's node, whether it is in the {@code OpenList} or the {@code ClosedSet}.
 */
package npuzzle.search.graph;
