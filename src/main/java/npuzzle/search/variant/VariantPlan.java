package npuzzle.search.variant;

import npuzzle.board.Moves;
import npuzzle.machine.BadRequest;
import npuzzle.search.auto.Auto;
import npuzzle.search.auto.Fallback;
import npuzzle.search.auto.ShortPaths;
import npuzzle.search.beam.BeamEngine;
import npuzzle.search.idastar.IdaStarEngine;
import npuzzle.search.rows.RowsEngine;

/** A shortest path where a proof is quick or was asked for, and otherwise a short one. */
public final class VariantPlan {
    private VariantPlan() {}

    public static void search(Variant variant, VariantProblem context, boolean optimal) {
        if (variant.solvedBy(Moves.NONE)) {
            context.offer(Moves.NONE, context.begin(IdaStarEngine.INSTANCE));
        } else if (variant.isOrdinary()) {
            context.borrow(new Auto()::search);
        } else if (optimal) {
            BadRequest.unless(
                    variant.provable(),
                    "under these rules {optimal} is for boards of up to " + variant.maxCellsProved() + " cells, not "
                            + variant.ordinary().size());
            variant.prove(context);
        } else if (variant.provable() && variant.quickToProve()) {
            proveOrSettle(variant, context);
        } else {
            variant.shorten(context);
        }
    }

    /** Shortens the path in hand. Once no shorter one leads to the same board, only a proof can find another. */
    public static void improve(Variant variant, VariantProblem context) {
        context.borrow(ShortPaths::improve);
        if (!context.proved() && variant.provable()) {
            variant.prove(context);
        }
    }

    private static void proveOrSettle(Variant variant, VariantProblem context) {
        new Fallback(
                        () -> variant.prove(context),
                        context::proved,
                        () -> context.borrow(ordinary -> BeamEngine.INSTANCE.search(ordinary, BeamEngine.NARROW)),
                        () -> context.borrow(RowsEngine.INSTANCE::search))
                .run(context.budget());
    }
}
