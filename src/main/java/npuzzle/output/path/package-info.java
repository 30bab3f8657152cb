/** The boards along a path, made one at a time, and their text. */
package npuzzle.output.path;
