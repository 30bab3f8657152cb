/**
 * Turns text into puzzles. Every line ends in a board, in an error with its position, or in a note.
 *
 * <p>{@code Sources} opens what the arguments name, and {@code BoardReader} puts the stages together: {@code Lines} of
 * text, the layouts that make them plain, and the reader that finds each {@code Entry} in them. {@code Pairing} and
 * {@code Goals} then make each start a {@code Task}. {@code OnePuzzle} and {@code Answers} do so for a single puzzle
 * and for grading.
 */
@NullMarked
package npuzzle.input;

import org.jspecify.annotations.NullMarked;
