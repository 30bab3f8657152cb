/**
 * What the solver tells its caller besides the answer: notes and progress, each step of a traced search, the limit that
 * ended a search, and that a request cannot be met. Every layer may speak in these terms.
 */
package npuzzle.feedback;
