/** The default: a plan over the other engines, which follows the board's size and the time allowed. */
package npuzzle.search.auto;
