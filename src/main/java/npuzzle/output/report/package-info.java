/** What each command says of its results, as columns for programs and as text for people. */
package npuzzle.output.report;
