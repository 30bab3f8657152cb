package npuzzle.solver;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * How a search went.
 *
 * @param algorithm the engine that gave the answer, never {@link Algorithm#AUTO}
 * @param heuristic the name of its heuristic, if it has one
 * @param initialEstimate that heuristic's value for the start
 * @param expanded nodes whose children were produced, over all iterations and threads
 * @param generated those children
 * @param stored the most nodes that A* held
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
