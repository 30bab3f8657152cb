/**
 * Results as text, JSON, CSV, SVG and DOT. A {@code Report} is one record, which {@code Json} and {@code Csv} write
 * alike; the other classes are for people. Users' text passes through {@code Printable} on its way out.
 */
package npuzzle.output;
