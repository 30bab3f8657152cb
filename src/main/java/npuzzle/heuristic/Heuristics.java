package npuzzle.heuristic;

import java.util.List;
import npuzzle.heuristic.guide.BuiltIn;
import npuzzle.heuristic.guide.LinearConflict;
import npuzzle.heuristic.guide.Manhattan;
import npuzzle.heuristic.guide.Misplaced;

/** The textbook's heuristics. All are admissible and consistent, and none counts the blank. */
public final class Heuristics {
    /** No estimate, which makes A* uniform-cost search. */
    public static final Heuristic ZERO = new BuiltIn("zero", goal -> tiles -> 0);

    /** The number of tiles outside their goal cells. */
    public static final Heuristic MISPLACED = new BuiltIn("misplaced", Misplaced::new);

    /** The sum of the tiles' distances from their goal cells. */
    public static final Heuristic MANHATTAN = new BuiltIn("manhattan", Manhattan::new);

    /** Manhattan distance, plus 2 for each tile that must leave its goal row or column to let others pass. */
    public static final Heuristic LINEAR_CONFLICT = new BuiltIn("linear-conflict", LinearConflict::new);

    /** These four, from the weakest. */
    public static final List<Heuristic> ALL = List.of(ZERO, MISPLACED, MANHATTAN, LINEAR_CONFLICT);

    private Heuristics() {}
}
