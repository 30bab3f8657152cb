/**
 * Short paths without a proof. Work is counted in nodes, so that a path does not depend on the machine.
 *
 * <ul>
 *   <li>{@code Beam} searches, on one {@code PaddedBoard} that a {@code Tour} carries from leaf to leaf.
 *   <li>{@code LearnedEvaluation} guides it, by the fitted {@code Weights} of a board's {@code Features}. On a large board {@code
 *       Drift} keeps the blank from being trapped.
 *   <li>{@code Detours} adds what moves cost.
 *   <li>{@code Beams} chooses the widths.
 *   <li>{@code Repair} finishes a beam that stalls, by moving a {@code Gap} along the path from {@code Patch} to patch.
 *   <li>{@code Shortener} solves {@code Window}s of a finished path again, and the whole by wider beams.
 * </ul>
 */
package npuzzle.search.beam;
