package npuzzle.search.idastar;

import java.util.Set;
import java.util.function.Consumer;
import npuzzle.board.Moves;
import npuzzle.heuristic.Heuristic;
import npuzzle.pattern.PartitionSet;
import npuzzle.pattern.colour.ColourTable;
import npuzzle.pattern.colour.GoalTiers;
import npuzzle.search.Engine;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;

/** IDA* under the heuristic that was named or, if none was, under tables that grow with the search. */
public final class IdaStarEngine implements Engine {
    public static final IdaStarEngine INSTANCE = new IdaStarEngine();

    private IdaStarEngine() {}

    @Override
    public Set<Ability> abilities() {
        return Set.of(
                Ability.HEURISTIC,
                Ability.WEIGHT,
                Ability.PROOF,
                Ability.COSTS,
                Ability.AUTOMATON,
                Ability.MOVE_ORDER,
                Ability.TRACE);
    }

    @Override
    public void search(SearchContext context) {
        IdaStar search = new IdaStar(context);
        Iterations iterations = new Iterations(context, search.statistics());
        if (StepIteration.isAskedFor(context)) {
            search.deepen(iterations.stepByStep(context.heuristic(search.statistics())));
        } else {
            iterations.underBestHeuristic(search::deepen);
        }
    }

    /** For a board that is small enough for an exact table, when many such boards will follow. */
    public void searchByExactTable(SearchContext context) {
        IdaStar search = new IdaStar(context);
        Heuristic exact = context.tables().patternDatabase(context.puzzle().goal(), PartitionSet.SMALL);
        search.deepen(new Iterations(context, search.statistics()).under(exact));
    }

    /**
     * For a merged space that {@link GoalTiers} suit. Among alike tiles the blank reaches one board by countless paths, so each
     * iteration is breadth first and stores its boards.
     */
    public void searchBreadthFirst(SearchContext context) {
        IdaStar search = new IdaStar(context);
        search.statistics().guidedBy(ColourTable.HEURISTIC);
        context.tables()
                .upgrading(
                        GoalTiers.ascending(context.space(), context.tables().cache()),
                        GoalTiers.NANOS_PER_NODE,
                        tables -> search.deepen(new BreadthFirstIteration(context, tables, search.statistics())));
    }

    /** Gives every path of the cost that has been proved the least, each once, from a start that is not the goal. */
    public void forEachCheapestPath(SearchContext context, Consumer<Moves> paths) {
        long cost = context.incumbent().lowerBound();
        // A stronger heuristic begins the list again. It keeps the order, so the paths that were given are skipped.
        long[] given = {0};
        Iterations.ofEveryPath(context, new SearchStatistics(this)).underBestHeuristic(iteration -> {
            long[] seen = {0};
            iteration.search(cost, path -> {
                if (++seen[0] > given[0]) {
                    given[0]++;
                    paths.accept(path);
                }
                return false;
            });
        });
    }
}
