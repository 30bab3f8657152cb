package npuzzle.search.proof;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import npuzzle.board.Moves;
import npuzzle.machine.Stopped;
import npuzzle.pattern.Expander;
import npuzzle.search.Budget;
import npuzzle.search.Incumbent;
import npuzzle.search.Part;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import npuzzle.search.beam.BeamEngine;
import npuzzle.search.idastar.IdaStar;
import npuzzle.search.idastar.IdaStarEngine;
import npuzzle.search.rows.RowsEngine;
import org.jspecify.annotations.Nullable;

/** A shortest path on a board too large for plain IDA*: it begins from a beam's path, and searches only for a shorter one. */
public final class Proof {
    private static final long FIRST_GLANCE = 100_000;
    private static final long SECOND_GLANCE = 1_000_000;

    /** With no more than this between bound and path after a glance, plain IDA* ends before tables would be ready. */
    private static final int NARROW_GAP = 6;

    private final SearchContext context;
    private final Incumbent incumbent;
    private final Budget budget;
    private final Checkpoint checkpoint;
    private final Planner planner;

    private Proof(SearchContext context, Checkpoint checkpoint) {
        this.context = context;
        this.checkpoint = checkpoint;
        incumbent = context.incumbent();
        budget = context.budget();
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
                                context.budget().machine().notes()))) {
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
            context.tables().proving(tree.puzzle().goal(), () -> sweepAll(tree));
        } else if (!incumbent.proved()) {
            IdaStarEngine.INSTANCE.search(context);
        }
        checkpoint.record(Objects.requireNonNull(incumbent.best()));
        checkpoint.recordBound(incumbent.lowerBound());
    }

    /** Finds a path and chooses a tree, or null where plain IDA* should do what is left. */
    private @Nullable Tree plan() {
        RowsEngine.INSTANCE.search(context);
        IdaStar plain = new IdaStar(context);
        plain.glance(FIRST_GLANCE);
        BeamEngine.INSTANCE.search(context, BeamEngine.NARROW);
        plain.glance(SECOND_GLANCE);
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
            throw new Stopped(Stopped.Reason.MEMORY); // plain IDA* would record nothing, and know no parts
        }
        return tree;
    }

    /** Every bound below the path's length, from the least. */
    private void sweepAll(Tree sampled) {
        Tree tree = planner.equipped(sampled);
        // Cut under the tables that every run has, so that runs with unlike memory share their subtrees and their path.
        Tree outline = new Tree(tree.end(), tree.puzzle(), sampled.tables(), tree.automaton());
        SearchStatistics statistics = incumbent.begin(IdaStarEngine.INSTANCE);
        statistics.guidedBy(tree.tables().name());
        int estimate = new Expander(tree.puzzle(), tree.lookups()).estimate();
        statistics.estimated(estimate);
        incumbent.prove(estimate);

        Part part = context.options().part();
        Map<Integer, Double> sizes = new TreeMap<>();
        double left = 0;
        for (int bound = incumbent.lowerBound(); bound < incumbent.path().length(); bound += 2) {
            double size = tree.size(bound, budget);
            sizes.put(bound, size);
            left += Math.max(0, size / part.count() - checkpoint.work(tree.name(bound)));
        }
        try (Forecast forecast = new Forecast(budget, left, checkpoint.recorded())) {
            boolean finished = true;
            for (Map.Entry<Integer, Double> size : sizes.entrySet()) {
                int bound = size.getKey();
                if (bound < incumbent.path().length()) {
                    double outlineSize = outline.equals(tree) ? size.getValue() : outline.size(bound, budget);
                    long[] subtrees = Subtrees.inOrderOfPromise(outline, bound, outlineSize, budget);
                    ProofIteration sweep = new ProofIteration(
                            tree,
                            bound,
                            subtrees,
                            budget,
                            checkpoint.page(tree.name(bound), budget.expanded()),
                            forecast);
                    finished &= statistics.pass(bound, budget, () -> sweep(sweep, tree.end(), statistics));
                    if (finished && sweep.path() == null) {
                        incumbent.prove(bound + 2);
                        checkpoint.recordBound(bound + 2);
                    }
                }
            }
            if (!finished) {
                throw new Stopped(Stopped.Reason.PART);
            }
        }
    }

    /** Returns whether it is finished, by this part or by others. */
    private boolean sweep(ProofIteration sweep, End end, SearchStatistics statistics) {
        try {
            sweep.run(context.options().part());
            return sweep.finished();
        } finally {
            Moves found = sweep.path();
            if (found != null) {
                incumbent.offer(end.orient(found), statistics);
            }
        }
    }
}
