package npuzzle.search.proof;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import npuzzle.board.Moves;
import npuzzle.machine.Stopped;
import npuzzle.pattern.Expander;
import npuzzle.search.Budget;
import npuzzle.search.Credit;
import npuzzle.search.Findings;
import npuzzle.search.Part;
import npuzzle.search.Problem;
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

    private final Problem problem;
    private final Findings findings;
    private final Budget budget;
    private final Checkpoint checkpoint;
    private final Survey survey;

    private Proof(Problem problem, Checkpoint checkpoint) {
        this.problem = problem;
        this.checkpoint = checkpoint;
        findings = problem.findings();
        budget = problem.budget();
        survey = new Survey(problem);
    }

    /** For a board that has tables. */
    public static void search(Problem problem) {
        Path file = problem.options().checkpoint();
        try (Checkpoint checkpoint = new Checkpoint(
                file == null
                        ? null
                        : new CheckpointFile(
                                file,
                                problem.puzzle(),
                                problem.budget().machine().notes()))) {
            new Proof(problem, checkpoint).run();
        }
    }

    private void run() {
        Findings.Found known = checkpoint.path().orElse(null);
        End end = checkpoint.end().orElse(null);
        boolean resumed = known != null && (end != null || known.path().length() <= checkpoint.lowerBound());
        if (known != null && resumed) {
            findings.offer(known.path(), known.credit());
        }
        // The path in hand may also be the user's, which is not recorded.
        if (resumed || (findings.best() != null && findings.path().length() <= checkpoint.lowerBound())) {
            findings.prove(checkpoint.lowerBound());
        }
        if (findings.proved()) {
            return;
        }
        Tree tree = resumed ? fetch(Objects.requireNonNull(end)) : plan();
        if (tree != null) {
            problem.tables().proving(tree.puzzle().goal(), () -> sweepAll(tree));
        } else if (!findings.proved()) {
            IdaStarEngine.INSTANCE.search(problem);
        }
        checkpoint.record(Objects.requireNonNull(findings.best()));
        checkpoint.recordBound(findings.lowerBound());
    }

    /** Finds a path and chooses a tree, or null where plain IDA* should do what is left. */
    private @Nullable Tree plan() {
        RowsEngine.INSTANCE.search(problem);
        IdaStar plain = new IdaStar(problem);
        plain.glance(FIRST_GLANCE);
        BeamEngine.INSTANCE.search(problem, BeamEngine.NARROW);
        plain.glance(SECOND_GLANCE);
        Tree fromStart = findings.path().length() - findings.lowerBound() <= NARROW_GAP ? null : fetch(End.START);
        if (fromStart == null) {
            return null;
        }
        Tree tree = survey.cheapest(fromStart);
        checkpoint.record(Objects.requireNonNull(findings.best()));
        checkpoint.record(tree.end());
        findings.prove(checkpoint.lowerBound());
        return tree;
    }

    private @Nullable Tree fetch(End end) {
        Tree tree = survey.tree(end);
        if (tree == null && checkpoint.recorded()) {
            throw new Stopped(Stopped.Reason.MEMORY); // plain IDA* would record nothing, and know no parts
        }
        return tree;
    }

    /** Every bound below the path's length, from the least. */
    private void sweepAll(Tree sampled) {
        Tree tree = survey.equipped(sampled);
        // Cut under the tables that every run has, so that runs with unlike memory share their subtrees and their path.
        Tree outline = new Tree(tree.end(), tree.puzzle(), sampled.tables(), tree.automaton());
        Credit credit = findings.begin(IdaStarEngine.INSTANCE);
        credit.guidedBy(tree.tables().name());
        int estimate = new Expander(tree.puzzle(), tree.views()).estimate();
        credit.estimated(estimate);
        findings.prove(estimate);

        Part part = problem.options().part();
        Map<Integer, Double> sizes = new TreeMap<>();
        double left = 0;
        for (int bound = findings.lowerBound(); bound < findings.path().length(); bound += 2) {
            double size = tree.size(bound, budget);
            sizes.put(bound, size);
            left += Math.max(0, size / part.count() - checkpoint.work(tree.name(bound)));
        }
        try (Forecast forecast = new Forecast(budget, left, checkpoint.recorded())) {
            boolean finished = true;
            for (Map.Entry<Integer, Double> size : sizes.entrySet()) {
                int bound = size.getKey();
                if (bound < findings.path().length()) {
                    double outlineSize = outline.equals(tree) ? size.getValue() : outline.size(bound, budget);
                    long[] subtrees = Subtrees.inOrderOfPromise(outline, bound, outlineSize, budget);
                    Sweep sweep = new Sweep(
                            tree,
                            bound,
                            subtrees,
                            budget,
                            checkpoint.page(tree.name(bound), budget.expanded()),
                            forecast);
                    finished &= credit.pass(bound, budget, () -> sweep(sweep, tree.end(), credit));
                    if (finished && sweep.path() == null) {
                        findings.prove(bound + 2);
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
    private boolean sweep(Sweep sweep, End end, Credit credit) {
        try {
            sweep.run(problem.options().part());
            return sweep.finished();
        } finally {
            Moves found = sweep.path();
            if (found != null) {
                findings.offer(end.orient(found), credit);
            }
        }
    }
}
