package npuzzle.search;

import java.util.Set;
import npuzzle.heuristic.Heuristic;
import org.jspecify.annotations.Nullable;

/** One way to find a path. It keeps nothing between calls, so any number of threads may use it. */
public interface Engine {
    /** What some engines can do, and others refuse. */
    enum Ability {
        HEURISTIC,
        WEIGHT,
        /** Proving that its path is shortest. */
        PROOF,
        /** Proving that its path is cheapest, where moves differ in cost. */
        COSTS,
        /** Telling an observer of each step. */
        TRACE,
        MOVE_ORDER,
        DEPTH_LIMIT,
        EARLY_GOAL_TEST,
        RESTARTS,
        SEED,
        /** Pruning by a move automaton, which can be turned off. */
        AUTOMATON
    }

    Set<Ability> abilities();

    /** What guides it when no heuristic is named, unless it takes none or chooses for each puzzle. */
    default @Nullable Heuristic usualHeuristic() {
        return null;
    }

    /** Offers paths and bounds to the incumbent as it goes, so that nothing is lost if its budget stops it. */
    void search(SearchContext context);
}
