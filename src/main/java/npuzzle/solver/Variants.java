package npuzzle.solver;

import java.util.function.BiFunction;
import java.util.function.Predicate;
import npuzzle.board.Board;
import npuzzle.board.LoosePuzzle;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.machine.BadRequest;
import npuzzle.machine.Machine;
import npuzzle.machine.Stopped;
import npuzzle.pattern.TableMaker;
import npuzzle.search.Budget;
import npuzzle.search.Incumbent;
import npuzzle.search.SearchContext;
import npuzzle.search.loose.KindView;
import npuzzle.search.loose.Loose;
import npuzzle.search.multi.LineLookup;
import npuzzle.search.multi.MultiTile;
import npuzzle.search.variant.Ladders;
import npuzzle.search.variant.Variant;
import npuzzle.search.variant.VariantPlan;
import npuzzle.search.variant.VariantProblem;

/** One solver's calls under other rules, and the tables that they have earned. */
final class Variants {
    private final Settings settings;
    private final Machine machine;
    private final BiFunction<Puzzle, Budget, SearchContext> ordinary;
    private final Ladders<LineLookup> lineTables;
    private final Ladders<KindView> kindTables;

    Variants(Settings settings, Machine machine, TableMaker maker, BiFunction<Puzzle, Budget, SearchContext> ordinary) {
        BadRequest.unless(
                settings.algorithm == Algorithm.AUTO,
                "the multi-tile metric, labels and partial goals have searches of their own: name no {algorithm} or"
                        + " {heuristic}, nor a setting of one");
        BadRequest.unless(
                settings.options.checkpoint() == null,
                "{checkpoint} is not for the multi-tile metric, labels or partial goals");
        this.settings = settings;
        this.machine = machine;
        this.ordinary = ordinary;
        lineTables = new Ladders<>(maker, machine.memory());
        kindTables = new Ladders<>(maker, machine.memory());
    }

    VariantResult multiTile(Puzzle puzzle) {
        BadRequest.unless(settings.improveNanos == 0, "{improve} shortens paths in the single-tile metric only");
        return puzzle.solvable() ? solve(new MultiTile(puzzle, lineTables)) : VariantResult.unsolvable(Metric.MULTI);
    }

    VariantResult loose(LoosePuzzle puzzle) {
        Puzzle numbered = puzzle.numbered();
        return numbered.solvable()
                ? solve(new Loose(puzzle, numbered, kindTables))
                : VariantResult.unsolvable(Metric.SINGLE);
    }

    boolean buildMultiTileTables(Board goal) {
        return stock(new MultiTile(new Puzzle(goal, goal), lineTables));
    }

    /** A loose puzzle that is an ordinary one in disguise has the ordinary tables. */
    boolean buildTables(LoosePuzzle puzzle, Predicate<Board> ordinaryTables) {
        Loose loose = new Loose(puzzle, puzzle.numbered(), kindTables);
        return loose.isOrdinary() ? ordinaryTables.test(loose.ordinary().goal()) : stock(loose);
    }

    private boolean stock(Variant variant) {
        Size size = variant.ordinary().size();
        BadRequest.unless(
                variant.provable(),
                "under these rules there are tables for up to " + variant.maxCellsProved() + " cells, not " + size);
        try {
            return variant.tables().stream().allMatch(ladder -> ladder.stock(Budget.unlimited(machine)));
        } catch (Stopped interrupted) {
            return false;
        }
    }

    private VariantResult solve(Variant variant) {
        Budget budget = new Budget(machine, settings.maxNodes, settings.timeLimitNanos);
        VariantProblem problem = new VariantProblem(variant, ordinary.apply(variant.ordinary(), budget));
        boolean optimal = settings.options.optimal();
        Result.Limit stop = Attempt.stopOf(() -> {
            VariantPlan.search(variant, problem, optimal);
            if (settings.improveNanos > 0) {
                budget.within(settings.improveNanos, () -> VariantPlan.improve(variant, problem));
            }
        });
        Incumbent.Found best = problem.best();
        Moves path = best == null || (optimal && !problem.proved()) ? null : best.path();
        if (path != null && (!variant.solvedBy(path) || variant.metric().length(path) < problem.lowerBound())) {
            throw new IllegalStateException("a path misses the goal, or is shorter than its proved bound");
        }
        return new VariantResult(
                variant.metric(),
                path,
                problem.lowerBound(),
                problem.proved() ? null : stop,
                Attempt.statistics(best != null ? best.statistics() : problem.latest(), budget));
    }
}
