/**
 * A* as the textbook's graph search. Each board is stored once ({@code Nodes}) and named by an int; one hash
 * index over those ints ({@code NodeIndex}) answers both "is it in OPEN?" and "is it in CLOSED?"; {@code OpenList} orders
 * what is open.
 */
package npuzzle.search.astar;
