package npuzzle.search.proof;

import java.nio.file.Path;
import java.util.Objects;
import npuzzle.feedback.Limit;
import npuzzle.machine.Stopped;
import npuzzle.search.Incumbent;
import npuzzle.search.SearchContext;
import npuzzle.search.beam.BeamEngine;
import npuzzle.search.idastar.IdaStar;
import npuzzle.search.idastar.IdaStarEngine;
import npuzzle.search.rows.RowsEngine;
import org.jspecify.annotations.Nullable;

/**
 * A shortest path on a board too large for plain IDA*: it begins from a beam's path, and searches only for a shorter
 * one.
 */
public final class Proof {
    private static final long FIRST_GLANCE = 100_000;
    private static final long SECOND_GLANCE = 1_000_000;

    /** With no more than this between bound and path after a glance, plain IDA* ends before tables would be ready. */
    private static final int NARROW_GAP = 6;

    private final SearchContext context;
    private final Incumbent incumbent;

    private final Checkpoint checkpoint;
    private final Planner planner;

    private Proof(SearchContext context, Checkpoint checkpoint) {
        this.context = context;
        this.checkpoint = checkpoint;
        incumbent = context.incumbent();

        planner = new Planner(context);
    }

    /** For a board that has tables. */
    public static void search(SearchContext context) {
        Path file = context.options().checkpoint();
        try (Checkpoint checkpoint = new Checkpoint(
                file == null
                        ? null
                        : new CheckpointFile(
                                file,
                                context.puzzle(),
                                context.budget().machine().listener()::note))) {
            new Proof(context, checkpoint).run();
        }
    }

    private void run() {
        Incumbent.Found known = checkpoint.path().orElse(null);
        End end = checkpoint.end().orElse(null);
        boolean resumed = known != null && (end != null || known.path().length() <= checkpoint.lowerBound());
        if (known != null && resumed) {
            incumbent.offer(known.path(), known.statistics());
        }
        // The path in hand may also be the user's, which is not recorded.
        if (resumed || (incumbent.best() != null && incumbent.path().length() <= checkpoint.lowerBound())) {
            incumbent.prove(checkpoint.lowerBound());
        }
        if (incumbent.proved()) {
            return;
        }
        Tree tree = resumed ? fetch(Objects.requireNonNull(end)) : plan();
        if (tree != null) {
            deepen(tree);
        } else if (!incumbent.proved()) {
            IdaStarEngine.INSTANCE.search(context);
        }
        checkpoint.record(Objects.requireNonNull(incumbent.best()));
        checkpoint.recordBound((int) incumbent.lowerBound());
    }

    /** Finds a path and chooses a tree, or null where plain IDA* should do what is left. */
    private @Nullable Tree plan() {
        RowsEngine.INSTANCE.search(context);
        IdaStar plain = new IdaStar(context);
        context.budget().within(FIRST_GLANCE, Long.MAX_VALUE, plain::glance);
        BeamEngine.INSTANCE.search(context, BeamEngine.NARROW);
        context.budget().within(SECOND_GLANCE, Long.MAX_VALUE, plain::glance);
        Tree fromStart = incumbent.path().length() - incumbent.lowerBound() <= NARROW_GAP ? null : fetch(End.START);
        if (fromStart == null) {
            return null;
        }
        Tree tree = planner.cheapest(fromStart);
        checkpoint.record(Objects.requireNonNull(incumbent.best()));
        checkpoint.record(tree.end());
        incumbent.prove(checkpoint.lowerBound());
        return tree;
    }

    private @Nullable Tree fetch(End end) {
        Tree tree = planner.tree(end);
        if (tree == null && checkpoint.recorded()) {
            throw new Stopped(Limit.MEMORY); // Plain IDA* would keep no checkpoint, and could not do one part.
        }
        return tree;
    }

    /** IDA* under every bound below the path's length. */
    private void deepen(Tree sampled) {
        Tree tree = planner.equipped(sampled);
        IdaStar search = new IdaStar(context);
        search.statistics().guidedBy(tree.tables().name());
        try (ProofIteration iteration = new ProofIteration(context, tree, sampled.tables(), checkpoint)) {
            search.deepen(iteration);
            if (!iteration.provesBounds()) {
                throw new Stopped(Limit.PART);
            }
        }
    }
}
