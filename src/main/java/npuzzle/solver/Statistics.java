package npuzzle.solver;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import npuzzle.feedback.IterationCounts;

/**
 * How a search went.
 *
 * @param algorithm the search that found the path, or the last that ran if there is none. It is {@link Algorithm#AUTO}
 *     only for a path that was given to {@link Solver#solveFrom} and that no search beat
 * @param heuristic the name of its heuristic, if it has one
 * @param initialEstimate that heuristic's value for the start
 * @param expanded nodes whose children were produced, over all iterations and threads
 * @param generated those children
 * @param stored the most nodes that it held, if it keeps its nodes
 * @param maxFrontier the frontier's largest size after an expansion, if it keeps one
 * @param maxDepth the depth of the deepest node that joined that frontier; a best-first search under costs has none
 * @param iterations the passes of an iterative search. A bound comes again where a stronger heuristic took over
 * @param time the search's time, without table building
 */
public record Statistics(
        Algorithm algorithm,
        Optional<String> heuristic,
        OptionalInt initialEstimate,
        long expanded,
        long generated,
        OptionalLong stored,
        OptionalLong maxFrontier,
        OptionalInt maxDepth,
        List<IterationCounts> iterations,
        Duration time) {}
