package npuzzle.search.auto;

import npuzzle.board.Size;
import npuzzle.board.space.StateSpace;
import npuzzle.pattern.colour.GoalTiers;
import npuzzle.search.Budget;
import npuzzle.search.SearchContext;
import npuzzle.search.beam.BeamEngine;
import npuzzle.search.beam.BeamProblem;
import npuzzle.search.beam.Shortener;
import npuzzle.search.idastar.IdaStar;
import npuzzle.search.rows.RowsEngine;

/** The plans for when a proof may be out of reach. */
public final class ShortPaths {
    /** The nodes of a first look for a proof, which takes a few milliseconds. */
    private static final long GLANCE = 100_000;

    /** The nodes of a second look, on a board whose sides add up to at most {@link #SIDES_OF_A_CHEAP_NODE}. */
    private static final long PROOF_WORK = 40_000_000;

    private static final int SIDES_OF_A_CHEAP_NODE = 20;

    /** Each two moves between bound and path multiply a proof's work, so a wider gap than this is not tried. */
    private static final int WIDEST_GAP_TRIED = 12;

    /** Under other rules A* looks for a proof. It stores about this many cells, which takes a tenth of a second. */
    private static final int CELLS_OF_A_GLANCE = 8_000_000;

    private static final int MAX_CELLS_GLANCED_AT = 400;

    private ShortPaths() {}

    /** Goes from the cheapest method to the dearest, until a path is proved. */
    static void find(SearchContext context) {
        RowsEngine.INSTANCE.search(context);
        BeamEngine.INSTANCE.hurry(context);
        if (context.space().isOrdinary()) {
            IdaStar proof = new IdaStar(context);
            proof.glance(GLANCE);
            BeamEngine.INSTANCE.searchNarrowly(context);
            proveIfNear(context, proof);
            BeamEngine.INSTANCE.searchWidely(context);
        } else {
            findUnderOtherRules(context);
        }
    }

    /** Makes the path in hand cheaper, until it is proved or the budget stops it. */
    public static void improve(SearchContext context) {
        StateSpace space = context.space();
        if (space.isOrdinary()) {
            IdaStar proof = new IdaStar(context);
            proof.glance(GLANCE);
            proveIfNear(context, proof);
        } else if (Exact.isQuick(space)
                || (GoalTiers.suit(space) && space.size().cells() <= Exact.MAX_CELLS_QUICK)) {
            // The borrowed path is the shortest to its own last board, so only a proof can find a better one.
            findUnderOtherRules(context);
            Exact.search(context);
        }
        new Shortener(context).run();
    }

    /** A node of linear conflict reads a row or a column, so a larger board gets fewer nodes. */
    private static void proveIfNear(SearchContext context, IdaStar proof) {
        Size size = context.puzzle().size();
        if (context.incumbent().cost() - context.incumbent().lowerBound() <= WIDEST_GAP_TRIED) {
            proof.glance(
                    PROOF_WORK * SIDES_OF_A_CHEAP_NODE / Math.max(SIDES_OF_A_CHEAP_NODE, size.width() + size.height()));
        }
    }

    /**
     * A short A* search comes first. The beam follows if it knows the rules, which are pushes and partial goals.
     * Otherwise, and where the numbered puzzle is quick to prove, the path of that puzzle is borrowed.
     */
    private static void findUnderOtherRules(SearchContext context) {
        Budget budget = context.budget();
        int cells = context.puzzle().size().cells();
        context.proveManhattanDistance();
        if (!context.incumbent().proved() && cells <= MAX_CELLS_GLANCED_AT) {
            long last = budget.generated() + CELLS_OF_A_GLANCE / cells;
            budget.until(() -> budget.generated() >= last, () -> Exact.searchWithoutTables(context.merged()));
        }
        BeamProblem problem = BeamProblem.of(context.problem());
        boolean beamKnowsRules = problem.pushes() || problem.isPartial();
        if (beamKnowsRules) {
            BeamEngine.INSTANCE.searchNarrowly(context);
            BeamEngine.INSTANCE.searchWidely(context);
        }
        if (!context.incumbent().proved() && (!beamKnowsRules || cells <= Exact.MAX_CELLS_QUICK)) {
            new Auto().search(context.numbered());
        }
    }
}
