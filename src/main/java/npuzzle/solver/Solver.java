package npuzzle.solver;

import java.util.function.Consumer;
import npuzzle.board.Board;
import npuzzle.board.LoosePuzzle;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.evaluator.BuiltIn;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.machine.BadRequest;
import npuzzle.machine.Machine;
import npuzzle.machine.Memory;
import npuzzle.machine.Stopped;
import npuzzle.machine.Workers;
import npuzzle.pattern.TableFiles;
import npuzzle.pattern.TableStore;
import npuzzle.search.Budget;
import npuzzle.search.Engine;
import npuzzle.search.HeuristicChoice;
import npuzzle.search.Incumbent;
import npuzzle.search.Observer;
import npuzzle.search.SearchContext;
import npuzzle.search.TableSupply;
import npuzzle.search.auto.Auto;
import npuzzle.search.idastar.Automata;
import org.jspecify.annotations.Nullable;

/**
 * Solves puzzles. Keep one for many puzzles, because it holds the tables that they have earned. Any number of threads
 * may call it at once, and it needs no closing.
 *
 * <p>Interrupting a thread ends its call as a time limit would, with the best that is known. The thread's interrupt
 * status stays set, and other calls go on.
 */
public final class Solver {
    /** Up to this many cells, the default settings prove a path shortest. */
    public static final int MAX_CELLS_PROVED = Auto.MAX_CELLS_PROVED;

    private final Settings settings;
    private final Machine machine;
    private final TableStore store;
    private final TableSupply tables;
    private final Automata automata = new Automata();
    private @Nullable Variants variants;

    public Solver(Settings settings) {
        this.settings = settings;
        machine = new Machine(
                new Workers(settings.threads),
                new Memory(settings.maxMemory),
                settings.listener::note,
                settings.listener::progress);
        store = new TableStore(machine, settings.cache == null ? null : new TableFiles(settings.cache));
        tables = new TableSupply(store);
    }

    /**
     * Decides whether a puzzle is solvable, and if so searches it.
     *
     * @throws IllegalArgumentException if the heuristic that was named is not for this size or goal
     * @throws npuzzle.heuristic.HeuristicException if a plug-in fails
     */
    public Result solve(Puzzle puzzle) {
        return attempt(puzzle).result();
    }

    /**
     * Solves a puzzle in a metric. In the multi-tile metric the path is shortest on up to 16 cells, and short above that.
     *
     * @throws IllegalArgumentException if, in the multi-tile metric, the settings choose a search or ask to improve a path,
     *     or are optimal on a larger board
     */
    public VariantResult solve(Puzzle puzzle, Metric metric) {
        return metric == Metric.MULTI ? variants().multiTile(puzzle) : VariantResult.of(attempt(puzzle));
    }

    /**
     * Solves a puzzle with alike tiles or a partial goal. The path is shortest on up to 12 cells, and on up to 25 where at
     * most five tiles have a label that the goal names. Otherwise it may be only short.
     *
     * @throws IllegalArgumentException if the settings choose a search, or are optimal on a board of over 25 cells
     */
    public VariantResult solve(LoosePuzzle puzzle) {
        return variants().loose(puzzle);
    }

    /** Decides whether a problem is solvable, and if so searches it. */
    public SearchResult solve(npuzzle.board.Problem problem) {
        if (isOrdinary(problem)) {
            return of(problem, attempt(problem.numbered()));
        }
        BadRequest.unless(
                problem.loose().isEmpty() || problem.metric() == Metric.SINGLE,
                "the multi-tile metric cannot go with labels or a partial goal");
        return new SearchResult(
                problem,
                problem.loose().isPresent()
                        ? solve(problem.loose().get())
                        : solve(problem.numbered(), problem.metric()),
                null);
    }

    /** Solves by A*, or by the greedy or blind search that was named, and reports every step. */
    public SearchResult trace(npuzzle.board.Problem problem, Consumer<SearchEvent> events) {
        return of(problem, attempt(ordinary(problem), events));
    }

    /** Returns a path that costs no more than a given one. */
    public SearchResult solveFrom(npuzzle.board.Problem problem, Moves given) {
        return of(problem, attemptFrom(ordinary(problem), given));
    }

    /** Gives every shortest path as it is found. The result has no path if a limit came before the last one. */
    public SearchResult forEachShortestPath(npuzzle.board.Problem problem, Consumer<Moves> paths) {
        Result result = forEachShortestPath(ordinary(problem), paths);
        return of(
                problem,
                new Outcome(result, result instanceof Result.LimitReached reached ? reached.limit() : null, null));
    }

    /** Builds the tables for all problems with this one's rules, wherever they start. */
    public boolean buildTables(npuzzle.board.Problem problem) {
        return problem.loose().isPresent()
                ? buildTables(problem.loose().get())
                : buildTables(problem.numbered().goal(), problem.metric());
    }

    private static boolean isOrdinary(npuzzle.board.Problem problem) {
        return problem.loose().isEmpty() && problem.metric() == Metric.SINGLE;
    }

    private static Puzzle ordinary(npuzzle.board.Problem problem) {
        BadRequest.unless(isOrdinary(problem), "this is not for the multi-tile metric, labels or partial goals");
        return problem.numbered();
    }

    private static SearchResult of(npuzzle.board.Problem problem, Outcome outcome) {
        return new SearchResult(problem, VariantResult.of(outcome), outcome);
    }

    /** As {@link #solve(Puzzle)}, with more about the search, such as whether it was cut short. */
    public Outcome attempt(Puzzle puzzle) {
        return puzzle.solvable() ? begin(puzzle, null).solve(null) : unsolvable(puzzle);
    }

    /** As {@link #trace}, with more about the search. */
    public Outcome attempt(Puzzle puzzle, Consumer<SearchEvent> events) {
        settings.algorithm.require(Engine.Ability.TRACE, "a trace or tree");
        Observer observer = (step, board, g, h, f) -> events.accept(new SearchEvent(kind(step), board, g, h, f));
        return puzzle.solvable() ? begin(puzzle, observer).solve(null) : unsolvable(puzzle);
    }

    /**
     * Returns a path that is no longer than a given one: the shorter of that and the usual search's, on which {@link
     * Settings.Builder#improve} then works.
     *
     * @throws IllegalArgumentException if the moves do not lead from the start to the goal
     */
    public Outcome attemptFrom(Puzzle puzzle, Moves given) {
        BadRequest.unless(Attempt.solves(given, puzzle), "the given moves do not lead from the start to the goal");
        return begin(puzzle, null).solve(given);
    }

    /**
     * Solves by A*, or by the greedy or blind search that was named, and reports every step.
     *
     * @throws IllegalArgumentException if the settings select any other algorithm
     */
    public Result trace(Puzzle puzzle, Consumer<SearchEvent> events) {
        return attempt(puzzle, events).result();
    }

    /**
     * Gives every shortest path as it is found. The result is a limit if one came before the last path.
     *
     * @throws IllegalArgumentException unless the settings are {@link Settings.Builder#optimal optimal}
     */
    public Result forEachShortestPath(Puzzle puzzle, Consumer<Moves> paths) {
        BadRequest.unless(settings.options.optimal(), "listing every shortest path needs {optimal}");
        return (puzzle.solvable() ? begin(puzzle, null).everyShortestPath(paths) : unsolvable(puzzle)).result();
    }

    /** The heuristic that the settings name, or else Manhattan distance. It may be asked only about solvable boards. */
    public Heuristic heuristic() {
        HeuristicChoice named = settings.options.heuristic();
        if (named instanceof HeuristicChoice.Tabled) {
            return new BuiltIn(named.name(), goal -> Evaluator.of(heuristicFor(goal), goal));
        }
        return named instanceof HeuristicChoice.Computed computed ? computed.heuristic() : Heuristics.MANHATTAN;
    }

    /**
     * That heuristic as it serves one goal. Where its tables do not fit in memory, this is a weaker one by another name. An
     * interrupt does not end the wait for them, and stays set.
     */
    public Heuristic heuristicFor(Board goal) {
        HeuristicChoice named = settings.options.heuristic();
        try {
            return named == null ? Heuristics.MANHATTAN : named.ready(tables, goal, Budget.unlimited(machine));
        } catch (Stopped stop) {
            if (!Thread.interrupted()) {
                throw stop;
            }
            Heuristic awaited = heuristicFor(goal);
            Thread.currentThread().interrupt();
            return awaited;
        }
    }

    /**
     * Builds every pattern database for a goal ahead of time.
     *
     * @return whether they are all in the cache now; if not, the listener has been told why or the thread was interrupted
     * @throws IllegalArgumentException if the board has over 25 cells
     */
    public boolean buildTables(Board goal) {
        try {
            return tables.stock(goal, Budget.unlimited(machine));
        } catch (Stopped interrupted) {
            return false;
        }
    }

    /** The same for a metric. The multi-tile metric has tables for up to 16 cells. */
    public boolean buildTables(Board goal, Metric metric) {
        return metric == Metric.MULTI ? variants().buildMultiTileTables(goal) : buildTables(goal);
    }

    /** The same for all puzzles with this one's goal and tiles, wherever those start. */
    public boolean buildTables(LoosePuzzle puzzle) {
        return variants().buildTables(puzzle, this::buildTables);
    }

    private Attempt begin(Puzzle puzzle, @Nullable Observer observer) {
        Budget budget = new Budget(machine, settings.maxNodes, settings.timeLimitNanos);
        return new Attempt(problem(puzzle, observer, budget), settings);
    }

    private SearchContext problem(Puzzle puzzle, @Nullable Observer observer, Budget budget) {
        return new SearchContext(puzzle, settings.options, observer, budget, new Incumbent(puzzle), tables, automata);
    }

    /** Made on first use, so that an ordinary puzzle loads none of their classes. */
    private synchronized Variants variants() {
        if (variants == null) {
            variants =
                    new Variants(settings, machine, store.maker(), (puzzle, budget) -> problem(puzzle, null, budget));
        }
        return variants;
    }

    private static Outcome unsolvable(Puzzle puzzle) {
        return new Outcome(new Result.Unsolvable(puzzle), null, null);
    }

    private static SearchEvent.Kind kind(Observer.Step step) {
        return switch (step) {
            case EXPAND -> SearchEvent.Kind.EXPAND;
            case NEW -> SearchEvent.Kind.NEW;
            case IMPROVED -> SearchEvent.Kind.IMPROVED;
            case REOPENED -> SearchEvent.Kind.REOPENED;
            case DISCARDED -> SearchEvent.Kind.DISCARDED;
        };
    }
}
