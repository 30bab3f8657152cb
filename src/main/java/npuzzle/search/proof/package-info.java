/**
 * Proofs that take seconds to hours. {@code Proof} begins from a beam's path and searches only for a shorter one, from
 * the {@code End} whose tree {@code TreeSampler} finds smaller. Its {@code Planner} chooses the tables. The proof is
 * IDA* with a {@code ProofIteration}: each bound is a {@code JournalledSearch} in the {@code SubtreeOrder}, which a
 * {@code Checkpoint} records and a {@code Forecast} times.
 */
package npuzzle.search.proof;
