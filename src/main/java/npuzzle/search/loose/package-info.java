/**
 * Partial goals and alike tiles. Both make a puzzle of {@code Kinds}, which breadth-first IDA* solves under the {@code
 * KindTables}. Where that would take too long, {@code Loose} borrows the ordinary engines.
 */
package npuzzle.search.loose;
