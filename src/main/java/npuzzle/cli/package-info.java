/** The commands, and all that touches the process: its streams, environment and exit code. */
package npuzzle.cli;
