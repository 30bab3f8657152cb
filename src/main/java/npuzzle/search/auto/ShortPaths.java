package npuzzle.search.auto;

import npuzzle.search.Findings;
import npuzzle.search.Problem;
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
    static void find(Problem problem) {
        RowsEngine.INSTANCE.search(problem);
        IdaStar proof = new IdaStar(problem);
        proof.glance(GLANCE);
        BeamEngine.INSTANCE.searchNarrowly(problem);
        proveIfNear(problem.findings(), proof);
        BeamEngine.INSTANCE.searchWidely(problem);
    }

    /** Shortens the path in hand until it is proved shortest, or the budget stops it. */
    public static void improve(Problem problem) {
        IdaStar proof = new IdaStar(problem);
        proof.glance(GLANCE);
        proveIfNear(problem.findings(), proof);
        new Shortener(problem).run();
    }

    private static void proveIfNear(Findings findings, IdaStar proof) {
        if (findings.path().length() - findings.lowerBound() <= WIDEST_GAP_TRIED) {
            proof.glance(PROOF_WORK);
        }
    }
}
