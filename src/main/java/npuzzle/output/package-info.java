/**
 * Results as text, JSON, CSV, SVG and DOT. A {@code Report} says how one kind of row is shown, and the {@code Printer}
 * writes any of them in the format that was asked for. The reports are in {@code report}, a path's steps in {@code
 * path}, the SVG in {@code picture}, and a search at work in {@code trace}. Users' text passes through {@code
 * Printable} on its way out.
 */
package npuzzle.output;
