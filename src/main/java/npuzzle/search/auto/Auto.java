package npuzzle.search.auto;

import java.util.Set;
import npuzzle.heuristic.Heuristic;
import npuzzle.machine.BadRequest;
import npuzzle.pattern.Layout;
import npuzzle.pattern.Strength;
import npuzzle.search.Engine;
import npuzzle.search.Problem;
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
    public void search(Problem problem) {
        int cells = problem.puzzle().size().cells();
        if (problem.observer() != null
                || (cells <= Layout.MAX_EXACT_CELLS && !problem.options().batch())) {
            BestFirst.ASTAR.search(problem);
        } else if (cells <= Layout.MAX_EXACT_CELLS) {
            IdaStar descent = new IdaStar(problem); // first, so that a stop at the table has a search to name
            Heuristic exact = problem.tables().named(problem.puzzle().goal(), Strength.SMALL, problem.budget());
            descent.search(exact, nodes -> true);
        } else if (problem.options().optimal()) {
            prove(problem);
        } else if (cells <= MAX_CELLS_PROVED) {
            proveOrSettle(problem);
        } else {
            ShortPaths.find(problem);
        }
    }

    private static void prove(Problem problem) {
        int cells = problem.puzzle().size().cells();
        if (cells <= MAX_CELLS_PROVED) {
            IdaStarEngine.INSTANCE.search(problem);
        } else if (cells <= Layout.MAX_CELLS) {
            Proof.search(problem);
        } else {
            BadRequest.unless(
                    problem.options().checkpoint() == null,
                    "{checkpoint} is for boards of up to " + Layout.MAX_CELLS + " cells, not "
                            + problem.puzzle().size());
            ShortPaths.find(problem);
            if (!problem.findings().proved()) {
                IdaStarEngine.INSTANCE.search(problem);
            }
        }
    }

    private static void proveOrSettle(Problem problem) {
        Runnable beams = () -> {
            BeamEngine.INSTANCE.search(problem, NARROWEST_BEAM);
            BeamEngine.INSTANCE.search(problem, BeamEngine.NARROW);
        };
        new Settling(
                        () -> IdaStarEngine.INSTANCE.search(problem),
                        problem.findings()::proved,
                        beams,
                        () -> RowsEngine.INSTANCE.search(problem))
                .run(problem.budget());
    }
}
