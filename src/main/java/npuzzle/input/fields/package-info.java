/**
 * Puzzles under named fields. {@code Table} and {@code Json} are layouts that fill the {@code Fields} of one puzzle,
 * which reads its boards as any other text. A {@code Key} is what a field's name means, and a {@code Header} is what a
 * table's first line means.
 */
@NullMarked
package npuzzle.input.fields;

import org.jspecify.annotations.NullMarked;
