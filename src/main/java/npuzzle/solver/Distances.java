package npuzzle.solver;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import npuzzle.board.Metric;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.feedback.BadRequest;
import npuzzle.feedback.Limit;
import npuzzle.search.TableSupply;
import org.jspecify.annotations.Nullable;

/**
 * Tells how far boards are from the goal, and so which moves are best.
 *
 * <p>A board's distance bounds that of its neighbour from both sides. In the ordinary puzzle the neighbour is one move
 * nearer or one further, so a single search that is bounded by the nearer settles it.
 */
public final class Distances {
    /**
     * A shortest path, and the first move of every other.
     *
     * @param result has no path if a limit came before all moves were judged
     * @param moves the blank's moves, of which there are none at the goal or if the result has no path
     */
    public record BestMoves(SearchResult result, Set<Move> moves) {}

    /**
     * One board on a path.
     *
     * @param step the move, or the push, that led to it. The start has none.
     * @param result the search from it, whose cost is its distance unless a limit left that unproved
     */
    public record Stage(Moves step, SearchResult result) {}

    private final Solver solver;

    /** Throws {@link IllegalArgumentException} unless the solver's settings are {@link Settings.Builder#optimal optimal}. */
    public Distances(Solver solver) {
        BadRequest.unless(solver.settings.options.optimal(), "distances need {optimal}");
        BadRequest.unless(
                solver.settings.options.checkpoint() == null, "a {checkpoint} holds the proof of one board only");
        this.solver = solver;
    }

    /**
     * Each first move of a shortest or cheapest path. The solver's limits hold for all of that together.
     *
     * @throws IllegalArgumentException in the multi-tile metric
     */
    public BestMoves bestMoves(Problem problem) {
        BadRequest.unless(problem.metric() == Metric.SINGLE, "{bestMoves} is not for pushes of several tiles");
        Set<Move> best = EnumSet.noneOf(Move.class);
        try (TableSupply tables = solver.newCall()) {
            SearchResult result = solver.call(problem, null, tables, attempt -> attempt.solve(null));
            for (Move move : Move.values()) {
                if (result.lowerBound() > 0
                        && result.optimal()
                        && problem.start().allows(move)) {
                    Moves step = new Moves.Builder().add(move).build();
                    long nearer = result.lowerBound() - problem.cost(step);
                    SearchResult next =
                            result.moves().orElseThrow().get(0) == move ? null : after(result, step, tables);
                    if (next == null || (next.optimal() && next.lowerBound() == nearer)) {
                        best.add(move);
                    } else if (next.lowerBound() <= nearer) {
                        return new BestMoves(result.cutShortBy(next), Set.of());
                    }
                }
            }
            return new BestMoves(result, best);
        }
    }

    /**
     * The start and each board that some moves pass through, with one for each push in the multi-tile metric. The
     * solver's limits hold for each board.
     *
     * @throws IllegalArgumentException if a move leaves the board
     */
    public List<Stage> along(Problem problem, Moves path) {
        List<Stage> stages = new ArrayList<>();
        SearchResult result = problem.solvedBy(path) ? solver.solveFrom(problem, path) : solver.solve(problem);
        stages.add(new Stage(Moves.NONE, result));
        for (int from = 0; from < path.length(); ) {
            Moves step = problem.metric().step(path, from);
            try (TableSupply tables = solver.newCall()) {
                result = after(result, step, tables);
            }
            stages.add(new Stage(step, result));
            from += step.length();
        }
        return stages;
    }

    /** The search from a neighbour. It begins with the path and the bound that the search from here gives it. */
    private SearchResult after(SearchResult here, Moves step, TableSupply tables) {
        long bound = here.lowerBound() - here.problem().cost(step);
        Problem next = here.problem().after(step);
        if (here.stopped().orElse(null) == Limit.INTERRUPT) {
            return new SearchResult(
                    next,
                    null,
                    Math.max(0, bound),
                    Long.MAX_VALUE,
                    Limit.INTERRUPT,
                    here.statistics().orElseThrow());
        }
        return solver.call(next, null, tables, attempt -> {
            attempt.prove(bound);
            return attempt.solve(pathAfter(step, here.moves().orElse(null)));
        });
    }

    private static @Nullable Moves pathAfter(Moves step, @Nullable Moves path) {
        if (path == null) {
            return null;
        }
        boolean onPath =
                step.length() <= path.length() && path.slice(0, step.length()).equals(step);
        return onPath
                ? path.slice(step.length(), path.length())
                : new Moves.Builder().add(step.inverse()).add(path).build();
    }
}
