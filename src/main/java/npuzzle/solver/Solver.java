package npuzzle.solver;

import java.util.function.Consumer;
import java.util.function.Function;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.feedback.BadRequest;
import npuzzle.feedback.SearchEvent;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.machine.Machine;
import npuzzle.machine.Memory;
import npuzzle.machine.Stopped;
import npuzzle.machine.Workers;
import npuzzle.pattern.TableFiles;
import npuzzle.search.Budget;
import npuzzle.search.Engine;
import npuzzle.search.HeuristicChoice;
import npuzzle.search.Resources;
import npuzzle.search.SearchContext;
import npuzzle.search.TableSupply;
import npuzzle.search.auto.Plans;
import org.jspecify.annotations.Nullable;

/**
 * Solves problems. Keep one for many problems, because it keeps the tables that it has built. Any number of threads
 * may call it at once, and it needs no closing.
 *
 * <p>Interrupting a thread ends its call as a time limit would, with the best that is known. The thread's interrupt
 * status stays set, and other calls go on.
 */
public final class Solver {
    /** Up to this many cells, the default settings prove a path of the ordinary puzzle shortest. */
    public static final int MAX_CELLS_PROVED = Plans.MAX_CELLS_QUICK;

    final Settings settings;
    private final Resources resources;

    public Solver(Settings settings) {
        this.settings = settings;
        Machine machine = new Machine(new Workers(settings.threads), new Memory(settings.maxMemory), settings.listener);
        resources = Resources.of(machine, settings.cache == null ? null : new TableFiles(settings.cache));
    }

    /**
     * Decides whether a problem is solvable, and if so searches it.
     *
     * @throws IllegalArgumentException if the heuristic that was named is not for this size, goal or rules
     * @throws npuzzle.heuristic.HeuristicException if a plug-in fails
     */
    public SearchResult solve(Problem problem) {
        return call(problem, null, attempt -> attempt.solve(null));
    }

    /**
     * Returns a path that costs no more than a given one: the cheaper of that and the usual search's, on which {@link
     * Settings.Builder#improve} then works.
     *
     * @throws IllegalArgumentException if the moves do not lead from the start to the goal
     */
    public SearchResult solveFrom(Problem problem, Moves given) {
        BadRequest.unless(problem.solvedBy(given), "the given moves do not lead from the start to the goal");
        return call(problem, null, attempt -> attempt.solve(given));
    }

    /**
     * Solves by A*, or by the greedy or blind search that was named, and reports every step.
     *
     * @throws IllegalArgumentException if the settings select any other algorithm
     */
    public SearchResult trace(Problem problem, Consumer<SearchEvent> events) {
        settings.algorithm.require(Engine.Ability.TRACE, "a trace or tree");
        return call(problem, events, attempt -> attempt.solve(null));
    }

    /**
     * Gives every path of the least cost as it is found. The result has no path if a limit came before the last one.
     *
     * @throws IllegalArgumentException unless the settings are {@link Settings.Builder#optimal optimal}
     */
    public SearchResult forEachShortestPath(Problem problem, Consumer<Moves> paths) {
        BadRequest.unless(settings.options.optimal(), "listing every shortest path needs {optimal}");
        return call(problem, null, attempt -> attempt.forEachCheapestPath(paths));
    }

    /**
     * Builds the tables for all problems with this one's goal, tiles and metric, wherever they start.
     *
     * @return whether they are all in the cache folder now; if not, the listener has been told why, there is no folder
     *     or the thread was interrupted
     * @throws IllegalArgumentException if there are no tables for these rules on a board of this size
     */
    public boolean buildTables(Problem problem) {
        try (TableSupply tables = new TableSupply(resources, Budget.unlimited(resources.machine()))) {
            return tables.stock(problem);
        } catch (Stopped interrupted) {
            return false;
        }
    }

    /** As {@link #buildTables(Problem)}, for the ordinary puzzle. */
    public boolean buildTables(Board goal) {
        return buildTables(Problem.of(new Puzzle(goal, goal)));
    }

    /**
     * The heuristic that the settings name, or else Manhattan distance, for the solvable boards of one goal. Where its
     * tables do not fit in memory, this is a weaker one by another name. An interrupt does not end the wait for them,
     * and stays set.
     */
    public Heuristic heuristicFor(Board goal) {
        HeuristicChoice named = settings.options.heuristic();
        if (!(named instanceof HeuristicChoice.Tabled tabled)) {
            return named instanceof HeuristicChoice.Computed computed ? computed.heuristic() : Heuristics.MANHATTAN;
        }
        try (TableSupply tables = new TableSupply(resources, Budget.unlimited(resources.machine()))) {
            return tables.patternDatabase(goal, tabled.set());
        } catch (Stopped stop) {
            if (!Thread.interrupted()) {
                throw stop;
            }
            Heuristic awaited = heuristicFor(goal);
            Thread.currentThread().interrupt();
            return awaited;
        }
    }

    private SearchResult call(
            Problem problem, @Nullable Consumer<SearchEvent> observer, Function<Attempt, SearchResult> work) {
        try (TableSupply tables = newCall()) {
            return call(problem, observer, tables, work);
        }
    }

    /** The budget of one call, and the tables that it holds. */
    TableSupply newCall() {
        return new TableSupply(resources, new Budget(resources.machine(), settings.maxNodes, settings.timeLimitNanos));
    }

    SearchResult call(
            Problem problem,
            @Nullable Consumer<SearchEvent> observer,
            TableSupply tables,
            Function<Attempt, SearchResult> work) {
        if (problem.hasCosts() && settings.options.optimal()) {
            settings.algorithm.require(Engine.Ability.COSTS, "proving a path cheapest");
        }
        if (!problem.solvable()) {
            return SearchResult.unsolvable(problem);
        }
        return work.apply(new Attempt(SearchContext.of(problem, settings.options, observer, tables), settings));
    }
}
