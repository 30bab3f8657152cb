/**
 * Turns text into puzzles. Every line ends in a board, in an error with its position, or in a note.
 *
 * <p>{@code Sources} opens what the arguments name, and {@code BoardReader} hands its {@code Lines} to the reader of
 * free text, of tables or of JSON, which finds each {@code Entry}. {@code Pairing} and {@code Goals} then make each
 * start a {@code Task}. {@code OnePuzzle} and {@code Answers} do so for a single puzzle and for grading.
 */
@NullMarked
package npuzzle.input;

import org.jspecify.annotations.NullMarked;
