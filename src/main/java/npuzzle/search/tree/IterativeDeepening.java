package npuzzle.search.tree;

import java.util.Set;
import npuzzle.board.Moves;
import npuzzle.feedback.Limit;
import npuzzle.machine.Stopped;
import npuzzle.search.Engine;
import npuzzle.search.Incumbent;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;

/** Depth-limited search under the limits 0, 1, 2 and so on. It keeps only its path, and never goes straight back. */
public final class IterativeDeepening implements Engine {
    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.TRACE, Ability.MOVE_ORDER, Ability.DEPTH_LIMIT, Ability.PROOF);
    }

    @Override
    public void search(SearchContext context) {
        Incumbent incumbent = context.incumbent();
        SearchStatistics statistics = incumbent.begin(this);
        for (int limit = 0; limit <= context.options().depthLimit(); limit++) {
            Moves path = statistics.iteration(limit, context.budget(), new DepthLimited(context, limit)::search);
            if (path != null) {
                incumbent.offer(path, statistics);
                return;
            }
            context.proveSteps(limit + 1);
        }
        throw new Stopped(Limit.DEPTH);
    }
}
