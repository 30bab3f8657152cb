package npuzzle.search.variant;

import npuzzle.board.Moves;
import npuzzle.machine.BadRequest;
import npuzzle.search.auto.Auto;
import npuzzle.search.auto.Settling;
import npuzzle.search.auto.ShortPaths;
import npuzzle.search.beam.BeamEngine;
import npuzzle.search.idastar.IdaStarEngine;
import npuzzle.search.rows.RowsEngine;

/** A shortest path where a proof is quick or was asked for, and otherwise a short one. */
public final class VariantPlan {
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

    private static void proveOrSettle(Variant variant, VariantProblem problem) {
        new Settling(
                        () -> variant.prove(problem),
                        problem::proved,
                        () -> problem.borrow(ordinary -> BeamEngine.INSTANCE.search(ordinary, BeamEngine.NARROW)),
                        () -> problem.borrow(RowsEngine.INSTANCE::search))
                .run(problem.budget());
    }
}
