package npuzzle.solver;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import npuzzle.board.Moves;
import npuzzle.feedback.Limit;
import npuzzle.heuristic.HeuristicException;
import npuzzle.machine.Stopped;
import npuzzle.search.Budget;
import npuzzle.search.Incumbent;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import npuzzle.search.auto.Auto;
import npuzzle.search.graph.CheapestPaths;
import npuzzle.search.idastar.IdaStarEngine;
import org.jspecify.annotations.Nullable;

/** One call on one solvable problem. It runs the engine, and turns what was found into a result. */
final class Attempt {
    private final SearchContext context;
    private final Settings settings;
    private final Incumbent incumbent;

    Attempt(SearchContext context, Settings settings) {
        this.context = context;
        this.settings = settings;
        incumbent = context.incumbent();
    }

    /** Records a lower bound that is known from elsewhere. */
    void prove(long bound) {
        incumbent.prove(bound);
    }

    SearchResult solve(@Nullable Moves given) {
        if (given != null) {
            incumbent.offer(given, new SearchStatistics(Algorithm.AUTO.engine));
        }
        Limit stop = limitOf(() -> {
            settings.algorithm.engine.search(context);
            if (settings.improveNanos > 0 && !incumbent.proved()) {
                context.budget().within(Long.MAX_VALUE, settings.improveNanos, () -> Auto.improve(context));
            }
        });
        if (!incumbent.proved()) {
            context.proveManhattanDistance();
        }
        if (incumbent.lowerBound() > incumbent.cost()) {
            throw new HeuristicException(
                    "heuristic '" + settings.heuristicName()
                            + "' claims to be admissible but overestimates; run audit on it",
                    null);
        }
        if (incumbent.proved()) {
            return result(incumbent.best(), null);
        }
        return result(context.options().optimal() ? null : incumbent.best(), stop);
    }

    /** Finds the least cost, and then gives every path of that cost. */
    SearchResult forEachCheapestPath(Consumer<Moves> paths) {
        SearchResult first = solve(null);
        if (first.moves().isEmpty()) {
            return first;
        }
        Limit stop = limitOf(() -> list(paths));
        return result(stop == null ? incumbent.best() : null, stop);
    }

    /** Under costs, a search that could keep its boards lists from them. IDA* needs no memory, but may take far longer. */
    private void list(Consumer<Moves> paths) {
        if (incumbent.cost() == 0) {
            paths.accept(Moves.NONE);
            return;
        }
        if (context.space().hasCosts() && incumbent.latest().stored().isPresent()) {
            try {
                CheapestPaths.forEach(context.merged(), paths);
                return;
            } catch (Stopped stop) {
                if (stop.reason() != Limit.MEMORY) {
                    throw stop;
                }
            }
        }
        IdaStarEngine.INSTANCE.forEachCheapestPath(context, paths);
    }

    private static @Nullable Limit limitOf(Runnable search) {
        try {
            search.run();
            return null;
        } catch (Stopped stop) {
            return stop.reason();
        } catch (OutOfMemoryError e) {
            return Limit.MEMORY; // Engines count their bytes, but others may have filled the heap.
        }
    }

    private SearchResult result(Incumbent.@Nullable Found found, @Nullable Limit stop) {
        SearchStatistics search = found != null ? found.statistics() : incumbent.latest();
        Budget budget = context.budget();
        Statistics statistics = new Statistics(
                Algorithm.of(search.engine()),
                Optional.ofNullable(search.heuristic()),
                search.initialEstimate(),
                budget.expanded(),
                budget.generated(),
                search.stored(),
                search.maxFrontier(),
                search.maxDepth(),
                List.copyOf(search.iterations()),
                Duration.ofNanos(budget.searchNanos()));
        return new SearchResult(
                context.problem(),
                found == null ? null : found.path(),
                incumbent.lowerBound(),
                incumbent.cost(),
                stop,
                statistics);
    }
}
