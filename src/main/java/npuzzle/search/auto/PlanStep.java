package npuzzle.search.auto;

import java.util.function.Predicate;
import npuzzle.board.Size;
import npuzzle.search.Budget;
import npuzzle.search.Incumbent;
import npuzzle.search.SearchContext;
import npuzzle.search.beam.BeamEngine;
import npuzzle.search.beam.Shortener;
import npuzzle.search.graph.BestFirst;
import npuzzle.search.idastar.IdaStar;
import npuzzle.search.idastar.IdaStarEngine;
import npuzzle.search.proof.Proof;
import npuzzle.search.rows.RowsEngine;

/**
 * One search of a plan, with its own options and caps.
 *
 * @param weight of h in f
 * @param wanted whether the step is worth running, given what is known by then
 * @param work its cap on nodes times the cells that each node reads, which means the same on any size
 * @param shareOfTime how much it may take of the time that is left
 */
record PlanStep(Search search, double weight, Predicate<Incumbent> wanted, long work, double shareOfTime) {
    private static final long UNCAPPED = Long.MAX_VALUE;

    /** A node of linear conflict reads a row or a column, and takes as long as this many cells at least. */
    private static final int LEAST_CELLS_OF_A_LINE = 20;

    enum Search {
        /** Proves the bound that Manhattan distance gives. */
        MANHATTAN_BOUND,
        ROWS,
        /** Under a deadline, the beams that are quicker than a narrow one. */
        HASTY_BEAMS,
        NARROW_BEAM,
        WIDE_BEAMS,
        ASTAR,
        /** A* on the part of the board that is wrong. It proves nothing. */
        CROPPED_ASTAR,
        /** The same, with no notice of pushes or costs, under which its heuristic guides it far worse. */
        CROPPED_ASTAR_IN_SLIDES,
        /** IDA* with linear conflict, on one thread. */
        GLANCE,
        /** IDA* with the tables that suit the rules, if any do. */
        IDASTAR,
        BREADTH_FIRST_IDASTAR,
        EXACT_TABLE,
        LONG_PROOF,
        SHORTENER
    }

    static PlanStep of(Search search) {
        return new PlanStep(search, 1, known -> true, UNCAPPED, 1);
    }

    PlanStep weighted(double other) {
        return new PlanStep(search, other, wanted, work, shareOfTime);
    }

    PlanStep onlyIf(Predicate<Incumbent> condition) {
        return new PlanStep(search, weight, condition, work, shareOfTime);
    }

    PlanStep cappedAt(long cap) {
        return new PlanStep(search, weight, wanted, cap, shareOfTime);
    }

    PlanStep withShareOfTime(double share) {
        return new PlanStep(search, weight, wanted, work, share);
    }

    void run(SearchContext call) {
        if (!wanted.test(call.incumbent())) {
            return;
        }
        SearchContext helper = call.helper(weight);
        SearchContext context = switch (search) {
            case ASTAR, BREADTH_FIRST_IDASTAR -> helper.merged();
            case CROPPED_ASTAR -> helper.in(call.space().cropped());
            case CROPPED_ASTAR_IN_SLIDES -> helper.in(call.space().inSlides().cropped());
            default -> helper;
        };
        Budget budget = context.budget();
        long nodes = work == UNCAPPED
                ? UNCAPPED
                : work / cellsPerNode(context.space().size());
        long nanos =
                budget.hasDeadline() && shareOfTime < 1 ? (long) (shareOfTime * (double) budget.nanosLeft()) : UNCAPPED;
        budget.within(nodes, nanos, () -> search(context));
    }

    private int cellsPerNode(Size size) {
        return search == Search.GLANCE ? Math.max(LEAST_CELLS_OF_A_LINE, size.width() + size.height()) : size.cells();
    }

    private void search(SearchContext context) {
        switch (search) {
            case MANHATTAN_BOUND -> context.proveManhattanDistance();
            case ROWS -> RowsEngine.INSTANCE.search(context);
            case HASTY_BEAMS -> BeamEngine.INSTANCE.hurry(context);
            case NARROW_BEAM -> BeamEngine.INSTANCE.searchNarrowly(context);
            case WIDE_BEAMS -> BeamEngine.INSTANCE.searchWidely(context);
            case ASTAR, CROPPED_ASTAR, CROPPED_ASTAR_IN_SLIDES -> BestFirst.ASTAR.search(context);
            case GLANCE -> new IdaStar(context).glance();
            case IDASTAR -> IdaStarEngine.INSTANCE.search(context);
            case BREADTH_FIRST_IDASTAR -> IdaStarEngine.INSTANCE.searchBreadthFirst(context);
            case EXACT_TABLE -> IdaStarEngine.INSTANCE.searchByExactTable(context);
            case LONG_PROOF -> Proof.search(context);
            case SHORTENER -> new Shortener(context).run();
        }
    }
}
