/**
 * What searches and table builds share: the cores, the heap, a way to speak to the user, and the two ways to end early.
 */
package npuzzle.machine;
