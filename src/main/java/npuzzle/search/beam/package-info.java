/**
 * Short paths without a proof. {@link npuzzle.search.beam.Stages} finds one, and {@link npuzzle.search.beam.Shortener}
 * re-solves stretches of it. Work is counted in nodes, so that a path does not depend on the machine.
 */
package npuzzle.search.beam;
