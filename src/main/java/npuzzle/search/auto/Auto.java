package npuzzle.search.auto;

import java.util.Set;
import npuzzle.heuristic.Heuristic;
import npuzzle.machine.BadRequest;
import npuzzle.pattern.Layout;
import npuzzle.pattern.PatternTier;
import npuzzle.search.Engine;
import npuzzle.search.SearchContext;
import npuzzle.search.beam.BeamEngine;
import npuzzle.search.graph.BestFirst;
import npuzzle.search.idastar.IdaStar;
import npuzzle.search.idastar.IdaStarEngine;
import npuzzle.search.proof.Proof;
import npuzzle.search.rows.RowsEngine;

/** A shortest path on a small board. On a larger one, a shortest path if a short search proves it, else a short one. */
public final class Auto implements Engine {
    /** Up to this many cells a path is proved, unless time runs out. */
    public static final int MAX_CELLS_PROVED = 16;

    private static final long NARROWEST_BEAM = 5_000;

    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.PROOF, Ability.TRACE);
    }

    @Override
    public void search(SearchContext context) {
        int cells = context.puzzle().size().cells();
        if (context.observer() != null
                || (cells <= Layout.MAX_EXACT_CELLS && !context.options().batch())) {
            BestFirst.ASTAR.search(context);
        } else if (cells <= Layout.MAX_EXACT_CELLS) {
            IdaStar descent = new IdaStar(context); // first, so that a stop at the table has a search to name
            Heuristic exact = context.tables().named(context.puzzle().goal(), PatternTier.SMALL, context.budget());
            descent.search(exact, nodes -> true);
        } else if (context.options().optimal()) {
            prove(context);
        } else if (cells <= MAX_CELLS_PROVED) {
            proveOrSettle(context);
        } else {
            ShortPaths.find(context);
        }
    }

    private static void prove(SearchContext context) {
        int cells = context.puzzle().size().cells();
        if (cells <= MAX_CELLS_PROVED) {
            IdaStarEngine.INSTANCE.search(context);
        } else if (cells <= Layout.MAX_CELLS) {
            Proof.search(context);
        } else {
            BadRequest.unless(
                    context.options().checkpoint() == null,
                    "{checkpoint} is for boards of up to " + Layout.MAX_CELLS + " cells, not "
                            + context.puzzle().size());
            ShortPaths.find(context);
            if (!context.incumbent().proved()) {
                IdaStarEngine.INSTANCE.search(context);
            }
        }
    }

    private static void proveOrSettle(SearchContext context) {
        Runnable beams = () -> {
            BeamEngine.INSTANCE.search(context, NARROWEST_BEAM);
            BeamEngine.INSTANCE.search(context, BeamEngine.NARROW);
        };
        new Fallback(
                        () -> IdaStarEngine.INSTANCE.search(context),
                        context.incumbent()::proved,
                        beams,
                        () -> RowsEngine.INSTANCE.search(context))
                .run(context.budget());
    }
}
