package npuzzle.search.idastar;

import npuzzle.board.Moves;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.search.PathConsumer;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import npuzzle.search.graph.BreadthFirst;

/** An iteration that stores each board within the bound once, and gives only the first shortest path. */
record BreadthFirstIteration(SearchContext context, Evaluator heuristic, SearchStatistics statistics)
        implements Iteration {
    @Override
    public int estimate() {
        return heuristic.estimate(context.space().start().tiles());
    }

    @Override
    public long search(long bound, PathConsumer paths) {
        Moves path = BreadthFirst.within(context, (int) bound, heuristic, statistics);
        if (path != null) {
            paths.take(path);
        }
        return bound + 1;
    }
}
