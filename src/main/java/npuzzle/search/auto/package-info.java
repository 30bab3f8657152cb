/**
 * The default search, which is a plan over the other engines. {@code Auto} decides whether to prove a path, {@code
 * Exact} picks the engine that proves it, and {@code ShortPaths} finds and improves one where a proof is out of reach.
 */
package npuzzle.search.auto;
