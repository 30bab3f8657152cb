package npuzzle.feedback;

/**
 * The work of one pass of IDA* or of iterative deepening.
 *
 * @param bound the greatest f or depth that it allowed
 * @param expanded the nodes whose children were produced
 * @param generated those children
 */
public record IterationCounts(int bound, long expanded, long generated) {}
