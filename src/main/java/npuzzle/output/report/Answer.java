package npuzzle.output.report;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Notation;
import npuzzle.board.Problem;
import npuzzle.input.Task;
import npuzzle.output.Text;
import npuzzle.solver.Distances;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * What is said of one puzzle of the input.
 *
 * @param result null if there was no search
 * @param best each first move of a shortest path, if those were asked for
 */
public record Answer(
        Task task, @Nullable SearchResult result, @Nullable Set<Move> best) {
    /** How a puzzle ended. */
    public enum Status {
        SOLVED,
        SOLVABLE,
        UNSOLVABLE,
        LIMIT,
        INVALID;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Answer of(Task task, SearchResult result) {
        return new Answer(task, result, null);
    }

    public static Answer of(Task task, Distances.BestMoves best) {
        return new Answer(task, best.result(), best.result().optimal() ? best.moves() : null);
    }

    public static Answer withoutSearch(Task task) {
        return new Answer(task, null, null);
    }

    /** Null if the input was invalid. */
    public @Nullable Problem problem() {
        return task instanceof Task.Valid valid ? valid.problem() : null;
    }

    public Notation notation() {
        return task instanceof Task.Valid valid ? valid.notation() : Notation.BLANK;
    }

    public Status status() {
        if (result != null) {
            return result.moves().isPresent() ? Status.SOLVED : result.solvable() ? Status.LIMIT : Status.UNSOLVABLE;
        }
        Problem problem = problem();
        return problem == null ? Status.INVALID : problem.solvable() ? Status.SOLVABLE : Status.UNSOLVABLE;
    }

    /** The cause of any status but {@code solved}. */
    public @Nullable String message() {
        Problem problem = problem();
        if (problem == null) {
            return ((Task.Invalid) task).message();
        } else if (result == null || !result.solvable()) {
            return Reasons.parity(problem);
        }
        return result.moves().isPresent() ? null : Reasons.limit(result) + Reasons.otherSearches(result);
    }

    /** A path's length and whether it is proved shortest, or else the status and its cause. */
    public String headline() {
        if (result == null || result.moves().isEmpty()) {
            return status() + ": " + message();
        }
        String shortest = Text.shortest(result.problem());
        return Text.measure(result.problem(), result.moves().get()) + ", "
                + (result.optimal() ? shortest : "not proved " + shortest + " (at least " + result.lowerBound() + ")");
    }

    public @Nullable Moves path() {
        return result == null ? null : result.moves().orElse(null);
    }

    @Nullable
    Statistics statistics() {
        return result == null ? null : result.statistics().orElse(null);
    }

    /** The letters of the best moves, in the order UDLR. */
    @Nullable
    String bestMoves(Notation notation) {
        if (best == null) {
            return null;
        }
        StringBuilder letters = new StringBuilder();
        for (Move move : Move.values()) {
            letters.append(best.contains(notation.of(move)) ? String.valueOf(move.letter()) : "");
        }
        return letters.toString();
    }

    /** The tiles that the path moves. They are numbers, unless the user gave labels. */
    @Nullable
    Object tiles() {
        Moves path = path();
        Problem problem = problem();
        if (problem == null || path == null) {
            return null;
        }
        int[] tiles = path.tilesMoved(problem.start());
        Iterable<String> labels =
                () -> Arrays.stream(tiles).mapToObj(problem::labelOf).iterator();
        return task instanceof Task.Valid valid && valid.rules().labels() ? labels : tiles;
    }
}
