/**
 * The grammar of the command line, as data. {@code Options} declares each option once. A command's {@code Syntax} lists
 * those that it takes and the {@code Rule}s between them, and gives picocli its model for parsing, help, the man pages
 * and completion. {@code Arguments} holds the values of one call. Nothing here acts on them.
 */
package npuzzle.cli.options;
