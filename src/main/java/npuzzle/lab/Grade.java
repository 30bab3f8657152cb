package npuzzle.lab;

import java.util.OptionalInt;
import java.util.OptionalLong;
import npuzzle.board.Metric;
import npuzzle.board.Problem;
import npuzzle.input.InputException;
import npuzzle.input.Task;
import npuzzle.notation.PathReader;
import npuzzle.notation.Replay;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Solver;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of one answer.
 *
 * @param problem null if the answer could not be read
 * @param replay null if the answer is not moves
 * @param search the search for a shortest path, if there was one
 * @param fault why the answer is wrong, or null if it is valid
 */
public record Grade(
        Task task,
        @Nullable Problem problem,
        @Nullable Replay replay,
        @Nullable SearchResult search,
        @Nullable String fault) {
    /**
     * Judges moves, or the claim that there are none. With a solver, valid moves are held against a shortest path.
     *
     * @throws InputException if the answer cannot be read
     */
    public static Grade of(Task task, PathReader reader, String answer, @Nullable Solver exact) {
        Problem problem = reader.problem();
        if (answer.matches("(?i)\\W*unsolvable\\W*")) {
            return new Grade(task, problem, null, null, problem.solvable() ? "the puzzle can be solved" : null);
        }
        Replay replay = reader.verify(answer);
        return new Grade(
                task, problem, replay, exact != null && replay.valid() ? exact.solve(problem) : null, replay.fault());
    }

    public static Grade unreadable(Task task, String cause) {
        return new Grade(task, null, null, null, cause);
    }

    public boolean valid() {
        return fault == null;
    }

    public Metric metric() {
        return problem == null ? Metric.SINGLE : problem.metric();
    }

    /** The number of moves in the answer. Pushes can be counted only where all are legal. */
    public OptionalInt length() {
        if (replay == null || (!replay.legal() && metric() == Metric.MULTI)) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(replay.legal() ? metric().length(replay.played()) : replay.written());
    }

    /** What the answer costs, if moves differ in cost and all of these are legal. */
    public OptionalLong cost() {
        return problem != null && problem.hasCosts() && replay != null && replay.legal()
                ? OptionalLong.of(problem.cost(replay.played()))
                : OptionalLong.empty();
    }

    /** The least cost of any path, if the search has proved it. An answer that meets the lower bound proves it too. */
    public OptionalLong shortest() {
        return search != null && (search.optimal() || excess() == 0)
                ? OptionalLong.of(search.lowerBound())
                : OptionalLong.empty();
    }

    /** How much more the answer costs than the search's lower bound. */
    public long excess() {
        return search == null || replay == null ? 0 : search.problem().cost(replay.played()) - search.lowerBound();
    }

    /** Whether a shorter path is proved to exist. */
    public boolean longer() {
        return shortest().isPresent() && excess() > 0;
    }

    /** Whether a limit kept the shortest length unknown. */
    public boolean undecided() {
        return search != null && shortest().isEmpty();
    }
}
