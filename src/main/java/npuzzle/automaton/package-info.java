/**
 * Move strings as depth-first search sees them. {@code Duplicates} learns which strings have an earlier equivalent, and a
 * {@code MoveAutomaton} skips them.
 */
package npuzzle.automaton;
