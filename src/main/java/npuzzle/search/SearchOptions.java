package npuzzle.search;

import java.nio.file.Path;
import java.util.List;
import npuzzle.board.Move;
import org.jspecify.annotations.Nullable;

/**
 * What was asked of an engine. Each reads those that match its {@link Engine#abilities}.
 *
 * @param heuristic null to leave the choice to the engine
 * @param namedOrder the order in which moves are tried, or null for the engine's own
 * @param restarts how often a climb that is stuck may go on
 * @param optimal whether only a path proved shortest will do
 * @param batch whether many puzzles will follow
 * @param checkpoint the file in which a long proof is recorded
 * @param part the share of that proof to do
 */
public record SearchOptions(
        @Nullable HeuristicChoice heuristic,
        double weight,
        @Nullable List<Move> namedOrder,
        int depthLimit,
        boolean earlyGoalTest,
        int restarts,
        long seed,
        boolean automaton,
        boolean optimal,
        boolean batch,
        @Nullable Path checkpoint,
        Part part) {
    public static final int NO_DEPTH_LIMIT = Integer.MAX_VALUE;

    /** The order that was named, or else up, down, left and right. */
    public List<Move> order() {
        return namedOrder == null ? List.of(Move.values()) : namedOrder;
    }

    /** Keeps what was asked of the answer, and drops what was asked of the search. */
    SearchOptions forHelper(double itsWeight) {
        return new SearchOptions(
                null, itsWeight, null, NO_DEPTH_LIMIT, false, 0, seed, true, optimal, batch, checkpoint, part);
    }
}
