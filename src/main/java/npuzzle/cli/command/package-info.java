/**
 * One class for each command. {@code PuzzleInput} turns the options into problems, and {@code SolverSettings} turns
 * them into settings. A command then runs a solver or a tool of the lab, and prints a report.
 */
package npuzzle.cli.command;
