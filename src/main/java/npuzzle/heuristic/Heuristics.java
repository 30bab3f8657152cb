package npuzzle.heuristic;

import java.util.List;
import npuzzle.heuristic.evaluator.Classic;
import npuzzle.heuristic.evaluator.Classic.Kind;

/** The textbook's heuristics. All but {@link #NILSSON} are admissible and consistent, and none counts the blank. */
public final class Heuristics {
    /** No estimate, which makes A* uniform-cost search. */
    public static final Heuristic ZERO = new Classic(Kind.ZERO);

    /** The number of tiles outside their goal cells. */
    public static final Heuristic MISPLACED = new Classic(Kind.MISPLACED);

    /** The sum of the tiles' distances from their goal cells. */
    public static final Heuristic MANHATTAN = new Classic(Kind.MANHATTAN);

    /** Manhattan distance, plus 2 for each tile that must leave its goal row or column to let others pass. */
    public static final Heuristic LINEAR_CONFLICT = new Classic(Kind.LINEAR_CONFLICT);

    /** These four, from the weakest. */
    public static final List<Heuristic> ALL = List.of(ZERO, MISPLACED, MANHATTAN, LINEAR_CONFLICT);

    /** The sum of the straight lines from the tiles to their goal cells, rounded up. */
    public static final Heuristic EUCLIDEAN = new Classic(Kind.EUCLIDEAN);

    /** The moves that would be needed if any tile could jump into the blank. */
    public static final Heuristic GASCHNIG = new Classic(Kind.GASCHNIG);

    /**
     * The moves that would sort the tiles into their rows, plus those for the columns. A side of over 4 makes it throw
     * {@link IllegalArgumentException}.
     */
    public static final Heuristic WALKING_DISTANCE = new Classic(Kind.WALKING_DISTANCE);

    /**
     * Manhattan distance plus three times the sequence score, which overestimates. Unless the goal is 3x3 with its
     * blank in the centre, it throws {@link IllegalArgumentException}.
     */
    public static final Heuristic NILSSON = new Classic(Kind.NILSSON);

    private Heuristics() {}
}
