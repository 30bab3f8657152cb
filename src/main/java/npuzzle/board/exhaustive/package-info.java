/** Every board of a small puzzle, for making boards and auditing heuristics. It is no part of the API. */
package npuzzle.board.exhaustive;
