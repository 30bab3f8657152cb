package npuzzle.solver;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * How a search went.
 *
 * @param algorithm the search that found the path, or the last that ran if there is none. It is {@link Algorithm#AUTO}
 *     only for a path that was given to {@link Solver#attemptFrom} and that no search beat
 * @param heuristic the name of its heuristic, if it has one
 * @param initialEstimate that heuristic's value for the start
 * @param expanded nodes whose children were produced, over all iterations and threads
 * @param generated those children
 * @param stored the most nodes that it held, if it keeps its nodes
 * @param time the search's time, without table building
 */
public record Statistics(
        Algorithm algorithm,
        Optional<String> heuristic,
        OptionalInt initialEstimate,
        long expanded,
        long generated,
        OptionalLong stored,
        Duration time) {}
