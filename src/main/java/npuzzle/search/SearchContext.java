package npuzzle.search;

import java.util.function.Consumer;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.space.StateSpace;
import npuzzle.feedback.SearchEvent;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.adapter.Evaluators;
import npuzzle.heuristic.adapter.External;
import npuzzle.heuristic.adapter.Guarded;
import org.jspecify.annotations.Nullable;

/**
 * All that an engine is handed for one solvable problem.
 *
 * @param space the problem's rules, in the form that searches use
 * @param observer hears of each step of a search that is traced
 */
public record SearchContext(
        Problem problem,
        StateSpace space,
        SearchOptions options,
        @Nullable Consumer<SearchEvent> observer,
        Budget budget,
        Incumbent incumbent,
        TableSupply tables) {
    /** For a new call, in which nothing is known yet. */
    public static SearchContext of(
            Problem problem, SearchOptions options, @Nullable Consumer<SearchEvent> observer, TableSupply tables) {
        StateSpace space = StateSpace.of(problem);
        return new SearchContext(
                problem, space, options, observer, tables.budget(), new Incumbent(problem, space, null), tables);
    }

    /** An ordinary puzzle, each of whose paths solves the problem. */
    public Puzzle puzzle() {
        return problem.numbered();
    }

    /** For a search that helps the one that was asked for, and so takes none of its options. */
    public SearchContext helper(double weight) {
        return new SearchContext(problem, space, options.forHelper(weight), null, budget, incumbent, tables);
    }

    /** For a search of another space whose paths solve this problem too. Its lower bounds do not hold here. */
    public SearchContext in(StateSpace other) {
        return new SearchContext(
                problem, other, options, null, budget, new Incumbent(problem, space, incumbent), tables);
    }

    /**
     * For a search that nobody watches, and that may therefore take all tiles as alike which the goal does not name.
     */
    public SearchContext merged() {
        return new SearchContext(problem, space.merged(), options, null, budget, incumbent, tables);
    }

    /** The heuristic that was named, or else Manhattan distance. Any tables are fetched, and the statistics name it. */
    public Heuristic heuristic(SearchStatistics statistics) {
        HeuristicChoice named = options.heuristic();
        statistics.guidedBy(named == null ? Heuristics.MANHATTAN.name() : named.name());
        Heuristic ready = named == null ? Heuristics.MANHATTAN : named.ready(tables, space);
        statistics.guidedBy(ready.name());
        if (ready instanceof Guarded
                || ready instanceof External
                || (!space.isOrdinary() && space.size().cells() > Long.SIZE)) {
            budget.checkEveryNode();
        }
        return ready instanceof External external ? new External(external.child(), budget::checkTime) : ready;
    }

    /** Proves the bound that Manhattan distance gives without any search. */
    public void proveManhattanDistance() {
        incumbent.prove(Evaluators.manhattanDistance(space));
    }

    /** Records that no path has fewer steps, which is all that a search learns if it takes no notice of costs. */
    public void proveSteps(int steps) {
        incumbent.prove((long) steps * space.leastCost());
    }
}
