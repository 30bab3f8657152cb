package npuzzle.search.auto;

import npuzzle.search.Incumbent;
import npuzzle.search.SearchContext;
import npuzzle.search.beam.BeamEngine;
import npuzzle.search.beam.Shortener;
import npuzzle.search.idastar.IdaStar;
import npuzzle.search.rows.RowsEngine;

/** The plans for when a proof may be out of reach. */
public final class ShortPaths {
    /** The nodes of a first look for a proof, which takes a few milliseconds. */
    private static final long GLANCE = 100_000;

    private static final long PROOF_WORK = 40_000_000;

    /** Each two moves between bound and path multiply a proof's work, so a wider gap than this is not tried. */
    private static final int WIDEST_GAP_TRIED = 12;

    private ShortPaths() {}

    /** From the cheapest method to the dearest, until one is proved shortest. */
    static void find(SearchContext context) {
        RowsEngine.INSTANCE.search(context);
        IdaStar proof = new IdaStar(context);
        proof.glance(GLANCE);
        BeamEngine.INSTANCE.searchNarrowly(context);
        proveIfNear(context.incumbent(), proof);
        BeamEngine.INSTANCE.searchWidely(context);
    }

    /** Shortens the path in hand until it is proved shortest, or the budget stops it. */
    public static void improve(SearchContext context) {
        IdaStar proof = new IdaStar(context);
        proof.glance(GLANCE);
        proveIfNear(context.incumbent(), proof);
        new Shortener(context).run();
    }

    private static void proveIfNear(Incumbent incumbent, IdaStar proof) {
        if (incumbent.path().length() - incumbent.lowerBound() <= WIDEST_GAP_TRIED) {
            proof.glance(PROOF_WORK);
        }
    }
}
