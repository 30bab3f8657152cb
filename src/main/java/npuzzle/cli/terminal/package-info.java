/** The process's streams and signals, and what needs a screen: progress, line editing, animation and following. */
package npuzzle.cli.terminal;
