package npuzzle.solver;

import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.HeuristicException;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.guide.Guide;
import npuzzle.machine.Exhausted;
import npuzzle.machine.Machine;
import npuzzle.pattern.Layout;
import npuzzle.pattern.Strength;
import npuzzle.search.Budget;
import npuzzle.search.Findings;
import npuzzle.search.astar.AStar;
import npuzzle.search.astar.Observer;
import npuzzle.search.astar.Priority;
import npuzzle.search.idastar.Automata;
import npuzzle.search.idastar.IdaStar;
import org.jspecify.annotations.Nullable;

/** One search of one solvable puzzle: it picks the engine, and turns what was found into a result. */
final class Attempt {
    /** Up to this many cells, {@code auto} always proves its path. */
    private static final int MAX_CELLS_PROVED = 16;

    private final Puzzle puzzle;
    private final Settings settings;
    private final TableBuyer tables;
    private final Budget budget;
    private final Findings findings;
    private final IdaStar idaStar;

    Attempt(Puzzle puzzle, Settings settings, Machine machine, TableBuyer tables, Automata automata) {
        this.puzzle = puzzle;
        this.settings = settings;
        this.tables = tables;
        budget = new Budget(machine, settings.maxNodes, settings.timeLimitNanos);
        findings = new Findings(puzzle);
        idaStar = new IdaStar(puzzle, budget, automata, findings);
    }

    Result solve(@Nullable Observer observer) {
        return result(limitReachedBy(() -> {
            search(observer);
            if (settings.improveNanos > 0 && !findings.proved()) {
                budget.endWithin(settings.improveNanos);
                new ShortPaths(puzzle, budget, findings, idaStar).improve();
            }
        }));
    }

    /** Finds the shortest length, then gives every path of that length. */
    Result everyShortestPath(Consumer<Moves> paths) {
        Result.Limit limit = limitReachedBy(() -> {
            search(null);
            Heuristic heuristic = settings.heuristic != null
                    ? settings.heuristic
                    : TableBuyer.heuristic(tables.bestHeld(puzzle.goal()));
            idaStar.everyPath(Guide.of(heuristic, puzzle.goal()), findings.lowerBound(), paths);
        });
        return limit == null
                ? result(null)
                : new Result.LimitReached(puzzle, limit, findings.lowerBound(), statistics());
    }

    private void search(@Nullable Observer observer) {
        switch (settings.algorithm) {
            case AUTO -> auto(observer);
            case ASTAR -> bestFirst(Algorithm.ASTAR, Priority.weighted(settings.weight), observer);
            case GREEDY -> bestFirst(Algorithm.GREEDY, Priority.GREEDY, observer);
            case IDASTAR -> deepening();
            case BEAM -> new ShortPaths(puzzle, budget, findings, idaStar).beam();
            case ROWS -> new ShortPaths(puzzle, budget, findings, idaStar).rows();
        }
    }

    private void auto(@Nullable Observer observer) {
        int cells = puzzle.size().cells();
        if (observer != null || (cells <= Layout.MAX_EXACT_CELLS && !settings.batch)) {
            bestFirst(Algorithm.ASTAR, Priority.weighted(1), observer);
        } else if (cells <= Layout.MAX_EXACT_CELLS) {
            deepening(Strength.SMALL);
        } else if (cells <= MAX_CELLS_PROVED || settings.optimal) {
            deepening();
        } else {
            new ShortPaths(puzzle, budget, findings, idaStar).auto();
        }
    }

    private void bestFirst(Algorithm algorithm, Priority priority, @Nullable Observer observer) {
        Heuristic heuristic = settings.heuristic != null ? settings.heuristic : Heuristics.MANHATTAN;
        if (settings.tables != null) {
            findings.credit(algorithm.toString(), settings.tables.heuristicName());
            heuristic = TableBuyer.heuristic(tables.named(puzzle.goal(), settings.tables, budget));
        }
        findings.credit(algorithm.toString(), heuristic.name());
        new AStar(puzzle, Guide.of(heuristic, puzzle.goal()), priority, budget, observer)
                .search(heuristic.admissible(), findings);
    }

    private void deepening() {
        if (settings.tables != null) {
            deepening(settings.tables);
        } else if (settings.heuristic != null) {
            findings.credit("idastar", settings.heuristic.name());
            idaStar.search(settings.heuristic, nodes -> true, true);
        } else {
            tables.solve(puzzle, idaStar, budget, findings);
        }
    }

    private void deepening(Strength strength) {
        findings.credit("idastar", strength.heuristicName());
        TableBuyer.run(idaStar, tables.named(puzzle.goal(), strength, budget), nodes -> true, findings);
    }

    private static Result.@Nullable Limit limitReachedBy(Runnable search) {
        try {
            search.run();
            return null;
        } catch (Exhausted e) {
            return Result.Limit.valueOf(e.resource().name());
        } catch (OutOfMemoryError e) {
            return Result.Limit.MEMORY; // engines count their bytes, but others may have filled the heap
        }
    }

    private Result result(Result.@Nullable Limit limit) {
        Statistics statistics = statistics();
        if (!findings.proved()) {
            findings.prove(Heuristics.MANHATTAN.towards(puzzle.goal()).applyAsInt(puzzle.start()));
        }
        Moves path = findings.path();
        if (path == null) {
            return new Result.LimitReached(puzzle, Objects.requireNonNull(limit), findings.lowerBound(), statistics);
        }
        if (!reachesGoal(path)) {
            throw new IllegalStateException(statistics.algorithm() + " found a path that misses the goal");
        }
        if (findings.lowerBound() > path.length()) {
            throw new HeuristicException(
                    "heuristic '" + findings.heuristic()
                            + "' claims to be admissible but overestimates; run audit on it",
                    null);
        }
        return new Result.Solved(puzzle, path, findings.lowerBound(), statistics);
    }

    private boolean reachesGoal(Moves path) {
        try {
            return path.applyTo(puzzle.start()).equals(puzzle.goal());
        } catch (IllegalArgumentException leavesTheBoard) {
            return false;
        }
    }

    private Statistics statistics() {
        return new Statistics(
                Algorithm.valueOf(findings.algorithm().toUpperCase(Locale.ROOT)),
                Optional.ofNullable(findings.heuristic()),
                findings.initialEstimate(),
                budget.expanded(),
                budget.generated(),
                findings.stored(),
                Duration.ofNanos(budget.searchNanos()));
    }
}
