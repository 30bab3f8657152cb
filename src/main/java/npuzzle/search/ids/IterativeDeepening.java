package npuzzle.search.ids;

import java.util.Set;
import npuzzle.board.Moves;
import npuzzle.machine.Stopped;
import npuzzle.search.Credit;
import npuzzle.search.Engine;
import npuzzle.search.Findings;
import npuzzle.search.Problem;

/** Depth-limited search under the limits 0, 1, 2 and so on. It keeps only its path, and never goes straight back. */
public final class IterativeDeepening implements Engine {
    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.TRACE, Ability.MOVE_ORDER, Ability.DEPTH_LIMIT, Ability.PROOF);
    }

    @Override
    public void search(Problem problem) {
        Findings findings = problem.findings();
        Credit credit = findings.begin(this);
        for (int limit = 0; limit <= problem.options().depthLimit(); limit++) {
            Moves path = credit.pass(limit, problem.budget(), new DepthLimited(problem, limit)::search);
            if (path != null) {
                findings.offer(path, credit);
                return;
            }
            findings.prove(limit + 1);
        }
        throw new Stopped(Stopped.Reason.DEPTH);
    }
}
