package npuzzle.solver;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.heuristic.HeuristicException;
import npuzzle.heuristic.Heuristics;
import npuzzle.machine.Stopped;
import npuzzle.search.Budget;
import npuzzle.search.Incumbent;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import npuzzle.search.auto.ShortPaths;
import npuzzle.search.idastar.IdaStar;
import org.jspecify.annotations.Nullable;

/** One call on one solvable puzzle: it runs the engine, and turns what was found into an outcome. */
final class Attempt {
    private final SearchContext problem;
    private final Settings settings;
    private final Incumbent incumbent;

    Attempt(SearchContext problem, Settings settings) {
        this.problem = problem;
        this.settings = settings;
        incumbent = problem.incumbent();
    }

    Outcome solve(@Nullable Moves given) {
        if (given != null) {
            incumbent.offer(given, new SearchStatistics(Algorithm.AUTO.engine));
        }
        Result.Limit stop = stopOf(() -> {
            settings.algorithm.engine.search(problem);
            if (settings.improveNanos > 0 && !incumbent.proved()) {
                problem.budget().within(settings.improveNanos, () -> ShortPaths.improve(problem));
            }
        });
        if (!incumbent.proved()) {
            incumbent.prove(Heuristics.MANHATTAN
                    .towards(problem.puzzle().goal())
                    .applyAsInt(problem.puzzle().start()));
        }
        Incumbent.Found best = incumbent.best();
        if (best == null || (problem.options().optimal() && !incumbent.proved())) {
            return limit(Objects.requireNonNull(stop));
        }
        return solved(best, incumbent.proved() ? null : stop);
    }

    /** Finds the shortest length, then gives every path of that length. */
    Outcome everyShortestPath(Consumer<Moves> paths) {
        Outcome first = solve(null);
        if (!(first.result() instanceof Result.Solved)) {
            return first;
        }
        Result.Limit stop = stopOf(() -> IdaStar.everyPath(problem, paths));
        return stop != null ? limit(stop) : solved(Objects.requireNonNull(incumbent.best()), null);
    }

    static boolean solves(Moves path, Puzzle puzzle) {
        try {
            return path.applyTo(puzzle.start()).equals(puzzle.goal());
        } catch (IllegalArgumentException leavesTheBoard) {
            return false;
        }
    }

    static Result.@Nullable Limit stopOf(Runnable search) {
        try {
            search.run();
            return null;
        } catch (Stopped stop) {
            return switch (stop.reason()) {
                case NODES -> Result.Limit.NODES;
                case TIME -> Result.Limit.TIME;
                case MEMORY -> Result.Limit.MEMORY;
                case DEPTH -> Result.Limit.DEPTH;
                case INTERRUPT -> Result.Limit.INTERRUPT;
                case PART -> Result.Limit.PART;
            };
        } catch (OutOfMemoryError e) {
            return Result.Limit.MEMORY; // engines count their bytes, but others may have filled the heap
        }
    }

    private Outcome limit(Result.Limit stop) {
        SearchStatistics credit = incumbent.latest();
        return new Outcome(
                new Result.LimitReached(problem.puzzle(), stop, incumbent.lowerBound(), statistics(credit)),
                stop,
                credit);
    }

    private Outcome solved(Incumbent.Found best, Result.@Nullable Limit stop) {
        Statistics statistics = statistics(best.statistics());
        if (!solves(best.path(), problem.puzzle())) {
            throw new IllegalStateException(statistics.algorithm() + " found a path that misses the goal");
        }
        if (incumbent.lowerBound() > best.path().length()) {
            throw new HeuristicException(
                    "heuristic '" + settings.heuristicName()
                            + "' claims to be admissible but overestimates; run audit on it",
                    null);
        }
        return new Outcome(
                new Result.Solved(problem.puzzle(), best.path(), incumbent.lowerBound(), statistics),
                stop,
                best.statistics());
    }

    private Statistics statistics(SearchStatistics credit) {
        return statistics(credit, problem.budget());
    }

    static Statistics statistics(SearchStatistics credit, Budget budget) {
        SearchStatistics.Held held = credit.held();
        return new Statistics(
                Algorithm.of(credit.engine()),
                Optional.ofNullable(credit.heuristic()),
                credit.initialEstimate(),
                budget.expanded(),
                budget.generated(),
                held == null ? OptionalLong.empty() : OptionalLong.of(held.nodes()),
                Duration.ofNanos(budget.searchNanos()));
    }
}
