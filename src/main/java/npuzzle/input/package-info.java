/**
 * Text to puzzles. Every line ends in a board, in an error with its position, or in a note ({@code Outcomes}).
 *
 * <p>{@code Sources} opens what the arguments name, and {@code BoardReader} hands its {@code Lines} to the reader of
 * their kind: {@code JsonReader}, {@code TableReader}, {@code SideBySide}, or {@code PlainReader}, which strips {@code
 * Markup} and passes on {@code Brackets} and a {@code NumberedGrid}. Of a plain line, {@code Titles} takes the name and
 * {@code Splitter} makes rows. {@code Grouper} decides which rows belong together, {@code Assembler} shapes them into
 * {@code Cells}, and {@code Headings} adds what stood above. {@code Pairing} and {@code Goals} then make each start a
 * {@code Task}, which is handed on at once.
 *
 * <p><b>Labels and partial goals.</b> A command that takes them reads with {@code CellRules} that say so, and
 * {@code LabelReader} takes the plain lines of labels. Its tasks then have {@code Task.Valid.loose()} wherever the puzzle is no ordinary
 * one. The goals {@code first-row} and {@code fringe}, and the default order of labels, are settled in {@code Goals}.
 * Under {@code CellRules.NUMBERS} such input is an error.
 *
 * <p><b>Grading.</b> Read with {@code ReadOptions.forGrading()} into {@code Answers}, in place of {@code Pairing}, and
 * call its {@code finish}. The answers may then be under {@code answer} or {@code solution} too, and a table needs no
 * boards: each of its rows becomes a {@code Task} of the start and the goal that the input begins with.
 *
 * <p><b>Moves.</b> {@code Task.Valid.moves()} is the text of a row's or an object's answer, which the package {@code notation}
 * reads.
 */
package npuzzle.input;
