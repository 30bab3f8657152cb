/** Follows the events of a search, and shows them as a trace or as a tree for Graphviz. */
package npuzzle.output.trace;
