/**
 * Puzzles under named fields. {@code TableReader} and {@code JsonReader} each drive one library parser. A {@code Header}
 * is what the names mean, and {@code Fields} reads the values under them.
 */
@NullMarked
package npuzzle.input.fields;

import org.jspecify.annotations.NullMarked;
