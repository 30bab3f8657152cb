/**
 * Proofs that take seconds to hours. {@code Proof} begins from a beam's path and searches only for a shorter one, from the
 * {@code End} whose tree {@code TreeSampler} finds smaller. Each bound is one {@code ProofIteration} over {@code Subtrees} in order
 * of promise, which a {@code Checkpoint} records and a {@code Forecast} times.
 */
package npuzzle.search.proof;
