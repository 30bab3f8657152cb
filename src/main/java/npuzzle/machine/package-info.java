/** What searches and table builds share: the cores, the heap, and a way to wait that a limit can end. */
package npuzzle.machine;
