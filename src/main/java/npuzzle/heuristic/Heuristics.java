package npuzzle.heuristic;

import java.util.List;
import java.util.function.Function;
import npuzzle.board.Board;
import npuzzle.heuristic.evaluator.Euclidean;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.heuristic.evaluator.Gaschnig;
import npuzzle.heuristic.evaluator.LinearConflict;
import npuzzle.heuristic.evaluator.Manhattan;
import npuzzle.heuristic.evaluator.Misplaced;
import npuzzle.heuristic.evaluator.Nilsson;
import npuzzle.heuristic.evaluator.WalkingDistance;

/** The textbook's heuristics. All but {@link #NILSSON} are admissible and consistent, and none counts the blank. */
public final class Heuristics {
    /** No estimate, which makes A* uniform-cost search. */
    public static final Heuristic ZERO = new Classic("zero", true, goal -> Evaluator.ZERO);

    /** The number of tiles outside their goal cells. */
    public static final Heuristic MISPLACED =
            new Classic("misplaced", true, goal -> new Misplaced(goal.tiles(), tile -> 1));

    /** The sum of the tiles' distances from their goal cells. */
    public static final Heuristic MANHATTAN = new Classic("manhattan", true, Manhattan::new);

    /** Manhattan distance, plus 2 for each tile that must leave its goal row or column to let others pass. */
    public static final Heuristic LINEAR_CONFLICT = new Classic("linear-conflict", true, LinearConflict::new);

    /** The sum of the straight lines from the tiles to their goal cells, rounded up. */
    public static final Heuristic EUCLIDEAN = new Classic("euclidean", true, Euclidean::new);

    /** The moves that would be needed if any tile could jump into the blank. */
    public static final Heuristic GASCHNIG = new Classic("gaschnig", true, Gaschnig::new);

    /**
     * The moves that would sort the tiles into their rows, plus those for the columns. A side of over 4 makes it throw
     * {@link IllegalArgumentException}.
     */
    public static final Heuristic WALKING_DISTANCE = new Classic("walking-distance", true, WalkingDistance::new);

    /**
     * Manhattan distance plus three times the sequence score, which overestimates. Unless the goal is 3x3 with its
     * blank in the centre, it throws {@link IllegalArgumentException}.
     */
    public static final Heuristic NILSSON = new Classic("nilsson", false, Nilsson::new);

    /** Every one of them. */
    public static final List<Heuristic> ALL =
            List.of(ZERO, MISPLACED, MANHATTAN, LINEAR_CONFLICT, EUCLIDEAN, GASCHNIG, WALKING_DISTANCE, NILSSON);

    private record Classic(String name, boolean admissible, Function<Board, Evaluator> evaluators)
            implements Heuristic {
        @Override
        public Evaluator towards(Board goal) {
            return evaluators.apply(goal);
        }
    }

    private Heuristics() {}
}
