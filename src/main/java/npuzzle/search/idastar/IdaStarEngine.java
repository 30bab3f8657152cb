package npuzzle.search.idastar;

import java.util.Set;
import npuzzle.heuristic.Heuristics;
import npuzzle.search.Engine;
import npuzzle.search.Problem;

/** IDA* under the heuristic that was named or, if none was, under tables that grow with the search. */
public final class IdaStarEngine implements Engine {
    public static final IdaStarEngine INSTANCE = new IdaStarEngine();

    private IdaStarEngine() {}

    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.HEURISTIC, Ability.PROOF, Ability.AUTOMATON);
    }

    @Override
    public void search(Problem problem) {
        IdaStar search = new IdaStar(problem);
        if (problem.options().heuristic() == null) {
            problem.tables().upgrading(problem.puzzle().goal(), problem.budget(), search::search);
        } else {
            search.search(problem.heuristicOr(Heuristics.LINEAR_CONFLICT, search.credit()), nodes -> true);
        }
    }
}
