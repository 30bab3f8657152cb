package npuzzle.search.auto;

import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.Problem;
import npuzzle.board.space.StateSpace;
import npuzzle.feedback.BadRequest;
import npuzzle.feedback.Limit;
import npuzzle.machine.Stopped;
import npuzzle.machine.Waiting;
import npuzzle.pattern.PartitionSet;
import npuzzle.pattern.PatternLayout;
import npuzzle.pattern.PatternTiers;
import npuzzle.pattern.colour.GoalTiers;
import npuzzle.pattern.colour.LineTiers;
import npuzzle.search.SearchContext;
import npuzzle.search.TableSupply;
import npuzzle.search.graph.BestFirst;
import npuzzle.search.idastar.IdaStarEngine;
import npuzzle.search.proof.Proof;

/** Picks the engine that proves a path cheapest soonest, by the rules and the size of the board. */
public final class Exact {
    /** Up to this many cells, the ordinary puzzle is quick to prove. */
    public static final int MAX_CELLS_QUICK = 16;

    /** More than any puzzle of 12 cells has, or one of 25 cells with five named tiles, or the fringe of a 4x4 board. */
    private static final double MOST_BOARDS_QUICK_WITH_TABLES = 6e8;

    /** More than any puzzle of 10 cells has, or the first row of a 4x4 board. */
    private static final double MOST_BOARDS_QUICK_WITHOUT = 4e6;

    private Exact() {}

    /** Whether a proof is so sure to be quick that it is made unasked. */
    static boolean isQuick(StateSpace space) {
        if (space.isOrdinary() || LineTiers.suit(space)) {
            return space.size().cells() <= MAX_CELLS_QUICK;
        }
        return space.merged().boards()
                <= (GoalTiers.suit(space) ? MOST_BOARDS_QUICK_WITH_TABLES : MOST_BOARDS_QUICK_WITHOUT);
    }

    static void search(SearchContext context) {
        StateSpace space = context.space();
        BadRequest.unless(
                context.options().checkpoint() == null || space.isOrdinary(),
                "{checkpoint} is for the ordinary puzzle: distinct tiles, an exact goal and moves that each count 1");
        if (space.isOrdinary()) {
            searchOrdinary(context);
            return;
        }
        context.proveManhattanDistance();
        if (LineTiers.suit(space)) {
            IdaStarEngine.INSTANCE.search(context);
        } else if (GoalTiers.suit(space)) {
            IdaStarEngine.INSTANCE.searchBreadthFirst(context);
        } else {
            searchWithoutTables(context.merged());
        }
    }

    /** Builds the tables that a proof may use, and returns whether they are all in files. */
    public static boolean stockTables(Problem problem, TableSupply tables) {
        StateSpace space = StateSpace.of(problem);
        if (LineTiers.suit(space)) {
            return tables.stock(LineTiers.ascending(problem.numbered(), tables.cache()));
        } else if (GoalTiers.suit(space)) {
            return tables.stock(GoalTiers.ascending(space.merged(), tables.cache()));
        }
        BadRequest.unless(
                space.isOrdinary(),
                "there are no tables for these rules on " + problem.size() + "; the multi-tile metric has them for one"
                        + " goal board of up to 16 cells, and alike tiles or a partial goal for up to 25 cells");
        Board goal = problem.numbered().goal();
        PatternTiers tiers = tables.patterns();
        // The varied set includes the fitted one. A long proof can wait while they load, so they go to files alone.
        return tables.stock(List.of(tiers.of(goal, PartitionSet.SMALL), tiers.of(goal, PartitionSet.LARGE)))
                && Waiting.forResult(
                        tables.cache().orderFiles(tiers.of(goal, PartitionSet.VARIED)), tables.budget()::checkTime);
    }

    private static void searchOrdinary(SearchContext context) {
        int cells = context.puzzle().size().cells();
        if (cells <= PatternLayout.MAX_EXACT_CELLS && context.options().batch()) {
            IdaStarEngine.INSTANCE.searchByExactTable(context);
        } else if (cells <= PatternLayout.MAX_EXACT_CELLS) {
            BestFirst.ASTAR.search(context);
        } else if (cells <= MAX_CELLS_QUICK) {
            IdaStarEngine.INSTANCE.search(context);
        } else if (cells <= PatternLayout.MAX_CELLS) {
            Proof.search(context);
        } else {
            BadRequest.unless(
                    context.options().checkpoint() == null,
                    "{checkpoint} is for boards of up to " + PatternLayout.MAX_CELLS + " cells, not "
                            + context.puzzle().size());
            ShortPaths.find(context);
            if (!context.incumbent().proved()) {
                IdaStarEngine.INSTANCE.search(context);
            }
        }
    }

    /** A* meets each board once, which these rules repay. If it fills the memory, IDA* goes on from its bound. */
    static void searchWithoutTables(SearchContext context) {
        try {
            BestFirst.ASTAR.search(context);
        } catch (Stopped stop) {
            if (stop.reason() != Limit.MEMORY) {
                throw stop;
            }
            IdaStarEngine.INSTANCE.search(context);
        }
    }
}
