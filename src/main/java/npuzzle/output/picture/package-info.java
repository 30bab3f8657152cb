/** Paths, plots and worksheets as SVG. */
package npuzzle.output.picture;
