package npuzzle.search.idastar;

import java.util.Set;
import npuzzle.heuristic.Heuristics;
import npuzzle.search.Engine;
import npuzzle.search.SearchContext;

/** IDA* under the heuristic that was named or, if none was, under tables that grow with the search. */
public final class IdaStarEngine implements Engine {
    public static final IdaStarEngine INSTANCE = new IdaStarEngine();

    private IdaStarEngine() {}

    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.HEURISTIC, Ability.PROOF, Ability.AUTOMATON);
    }

    @Override
    public void search(SearchContext context) {
        IdaStar search = new IdaStar(context);
        if (context.options().heuristic() == null) {
            context.tables().upgrading(context.puzzle().goal(), context.budget(), search::search);
        } else {
            search.search(context.heuristicOr(Heuristics.LINEAR_CONFLICT, search.statistics()), nodes -> true);
        }
    }
}
