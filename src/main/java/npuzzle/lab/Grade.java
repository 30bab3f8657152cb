package npuzzle.lab;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.OptionalLong;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.input.InputException;
import npuzzle.input.Task;
import npuzzle.notation.PathReader;
import npuzzle.notation.Replay;
import npuzzle.solver.Distances;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Solver;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of one answer.
 *
 * @param replay null if the answer is not moves
 * @param fault null if the answer is valid, or if there is no puzzle to hold it against
 * @param cause why the answer is not valid, or null if it is
 * @param search the search for a shortest path, if there was one
 * @param review each board that the legal moves pass through, if that was asked for
 */
public record Grade(
        Task task,
        @Nullable Replay replay,
        @Nullable Fault fault,
        @Nullable String cause,
        @Nullable SearchResult search,
        List<Distances.Stage> review) {
    /** The kinds of wrong answer. */
    public enum Fault {
        EMPTY,
        UNREADABLE,
        ILLEGAL,
        UNFINISHED,
        /** The answer was that the puzzle cannot be solved. */
        SOLVABLE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private Grade(Task task, @Nullable Replay replay, @Nullable Fault fault, @Nullable String cause) {
        this(task, replay, fault, cause, null, List.of());
    }

    /** Judges moves, or the claim that there are none. */
    public static Grade of(Task.Valid task, PathReader reader, String answer) {
        Problem problem = task.problem();
        if (answer.matches("(?i)\\W*(unsolvable|not solvable|no solution|impossible)\\W*")) {
            return problem.solvable()
                    ? new Grade(task, null, Fault.SOLVABLE, "the puzzle can be solved")
                    : new Grade(task, null, null, null);
        }
        try {
            Replay replay = reader.verify(answer);
            if (!replay.valid() && replay.written() == 0) {
                return new Grade(task, null, Fault.EMPTY, "the answer is empty");
            }
            Fault fault = replay.valid() ? null : replay.legal() ? Fault.UNFINISHED : Fault.ILLEGAL;
            return new Grade(task, replay, fault, replay.fault());
        } catch (InputException unreadable) {
            return new Grade(task, null, Fault.UNREADABLE, unreadable.getMessage());
        }
    }

    public static Grade withoutPuzzle(Task.Invalid task) {
        return new Grade(task, null, null, task.message());
    }

    /** This grade, held against a shortest path. A valid answer is a path in hand for that search. */
    public Grade against(Solver exact) {
        Problem problem = problem();
        if (problem == null || !problem.solvable()) {
            return this;
        }
        SearchResult result =
                valid() && replay != null ? exact.solveFrom(problem, replay.played()) : exact.solve(problem);
        return new Grade(task, replay, fault, cause, result, List.of());
    }

    /** The same, with the distance after each move too. */
    public Grade reviewed(Solver exact) {
        Problem problem = problem();
        if (problem == null || !problem.solvable()) {
            return this;
        }
        List<Distances.Stage> stages =
                new Distances(exact).along(problem, replay == null ? Moves.NONE : replay.played());
        return new Grade(task, replay, fault, cause, stages.get(0).result(), stages);
    }

    public @Nullable Problem problem() {
        return task instanceof Task.Valid valid ? valid.problem() : null;
    }

    public boolean valid() {
        return cause == null;
    }

    public Metric metric() {
        return task instanceof Task.Valid valid ? valid.problem().metric() : Metric.SINGLE;
    }

    /** The number of the illegal move, from 1. */
    public OptionalInt faultAt() {
        return fault == Fault.ILLEGAL && replay != null ? OptionalInt.of(replay.made() + 1) : OptionalInt.empty();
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
        Problem problem = problem();
        return problem != null && problem.hasCosts() && replay != null && replay.legal()
                ? OptionalLong.of(problem.cost(replay.played()))
                : OptionalLong.empty();
    }

    /** The least cost of any path, if the search has proved it. */
    public OptionalLong shortest() {
        return search != null && search.optimal() ? OptionalLong.of(search.lowerBound()) : OptionalLong.empty();
    }

    /** How much more a valid answer costs than the best path that the search found. */
    public long excess() {
        if (search == null || replay == null || !valid()) {
            return 0;
        }
        long cost = search.problem().cost(replay.played());
        return cost
                - (search.optimal() ? search.lowerBound() : search.upperBound().orElse(cost));
    }

    /** Whether the answer is valid, but a shorter path is known. */
    public boolean longer() {
        return excess() > 0;
    }

    /** Whether a limit left it open if a valid answer is shortest. */
    public boolean undecided() {
        return search != null && valid() && !search.optimal() && !longer();
    }
}
