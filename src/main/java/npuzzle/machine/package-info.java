/** What searches and table builds share: the cores, the heap, and a way to tell the user what is going on. */
package npuzzle.machine;
