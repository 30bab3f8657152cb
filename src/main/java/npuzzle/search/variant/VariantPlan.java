package npuzzle.search.variant;

import npuzzle.board.Moves;
import npuzzle.machine.BadRequest;
import npuzzle.machine.Stopped;
import npuzzle.search.Budget;
import npuzzle.search.auto.Auto;
import npuzzle.search.auto.ShortPaths;
import npuzzle.search.beam.BeamEngine;
import npuzzle.search.idastar.IdaStarEngine;
import npuzzle.search.rows.RowsEngine;

/** A shortest path where a proof is quick or was asked for, and otherwise a short one. */
public final class VariantPlan {
    /** Under a deadline, a proof gets this fraction of the time before a path is secured without one. */
    private static final int FIRST_TRY_DIVISOR = 4;

    private VariantPlan() {}

    public static void search(Variant variant, VariantProblem problem, boolean optimal) {
        if (variant.solvedBy(Moves.NONE)) {
            problem.offer(Moves.NONE, problem.begin(IdaStarEngine.INSTANCE));
        } else if (variant.isOrdinary()) {
            problem.borrow(new Auto()::search);
        } else if (optimal) {
            BadRequest.unless(
                    variant.provable(),
                    "under these rules {optimal} is for boards of up to " + variant.maxCellsProved() + " cells, not "
                            + variant.ordinary().size());
            variant.prove(problem);
        } else if (variant.provable() && variant.quickToProve()) {
            proveOrSettle(variant, problem);
        } else {
            variant.shorten(problem);
        }
    }

    /** Shortens the path in hand. Once no shorter one leads to the same board, only a proof can find another. */
    public static void improve(Variant variant, VariantProblem problem) {
        problem.borrow(ShortPaths::improve);
        if (!problem.proved() && variant.provable()) {
            variant.prove(problem);
        }
    }

    /** Whoever cannot wait for the proof still gets a path. */
    private static void proveOrSettle(Variant variant, VariantProblem problem) {
        Budget budget = problem.budget();
        try {
            if (budget.hasDeadline()) {
                budget.within(budget.nanosLeft() / FIRST_TRY_DIVISOR, () -> variant.prove(problem));
                problem.borrow(ordinary -> BeamEngine.INSTANCE.search(ordinary, BeamEngine.NARROW));
            }
            if (!problem.proved()) {
                variant.prove(problem);
            }
        } catch (Stopped stop) {
            if (stop.reason() == Stopped.Reason.TIME || stop.reason() == Stopped.Reason.INTERRUPT) {
                problem.borrow(RowsEngine.INSTANCE::search);
            }
            throw stop;
        }
    }
}
