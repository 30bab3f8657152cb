/**
 * The command line, and all that touches the process. {@code Main} parses a call by the declarations in {@code
 * options}, and runs a class of {@code command} on the streams of {@code terminal}.
 */
package npuzzle.cli;
