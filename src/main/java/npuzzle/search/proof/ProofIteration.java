package npuzzle.search.proof;

import npuzzle.pattern.Expander;
import npuzzle.pattern.PatternDatabase;
import npuzzle.search.Budget;
import npuzzle.search.Incumbent;
import npuzzle.search.Part;
import npuzzle.search.PathConsumer;
import npuzzle.search.SearchContext;
import npuzzle.search.idastar.Iteration;

/**
 * The iterations of a long proof. They search their subtrees in order of promise, and keep a journal in the checkpoint.
 */
final class ProofIteration implements Iteration, AutoCloseable {
    private final Tree tree;
    private final Tree outline;
    private final Budget budget;
    private final Part part;
    private final Checkpoint checkpoint;
    private final int estimate;
    private final Forecast forecast;
    private boolean finished = true;

    /**
     * The tree is cut into subtrees under tables that every run has, so that runs with unlike memory share their work.
     */
    ProofIteration(SearchContext context, Tree tree, PatternDatabase commonTables, Checkpoint checkpoint) {
        this.tree = tree;
        this.checkpoint = checkpoint;
        outline = new Tree(tree.end(), tree.puzzle(), commonTables, tree.automaton());
        budget = context.budget();
        part = context.options().part();
        estimate = new Expander(tree.puzzle(), tree.lookups()).estimate();
        double left = 0;
        Incumbent incumbent = context.incumbent();
        for (int bound = (int) Math.max(estimate, incumbent.lowerBound()); bound < incumbent.cost(); bound += 2) {
            left += Math.max(0, tree.size(bound, budget) / part.count() - checkpoint.work(tree.name(bound)));
        }
        forecast = new Forecast(budget, left, checkpoint.recorded());
    }

    @Override
    public int estimate() {
        return estimate;
    }

    /** Once some subtrees are left to other parts, a finished bound proves nothing. */
    @Override
    public boolean provesBounds() {
        return finished;
    }

    @Override
    public long search(long limit, PathConsumer paths) {
        int bound = (int) limit;
        long[] prefixes = SubtreeOrder.inOrderOfPromise(outline, bound, outline.size(bound, budget), budget);
        JournalledSearch search = new JournalledSearch(
                tree, bound, prefixes, budget, checkpoint.page(tree.name(bound), budget.expanded()), forecast);
        boolean[] solved = {false};
        search.run(part, path -> solved[0] = paths.take(tree.end().orient(path)));
        finished &= search.finished();
        if (finished && !solved[0]) {
            checkpoint.recordBound(bound + 2);
        }
        return limit + 2;
    }

    @Override
    public void close() {
        forecast.close();
    }
}
