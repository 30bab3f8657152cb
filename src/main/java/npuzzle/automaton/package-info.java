/**
 * Move strings as depth-first search sees them. {@code Duplicates} learns which strings have an earlier equivalent, and
 * a {@code MoveAutomaton} skips them. {@code Automata} keeps those that a solver has learnt.
 */
package npuzzle.automaton;
