package npuzzle.solver;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.guide.BuiltIn;
import npuzzle.heuristic.guide.Guide;
import npuzzle.machine.Machine;
import npuzzle.machine.Memory;
import npuzzle.machine.Workers;
import npuzzle.pattern.Strength;
import npuzzle.pattern.TableFiles;
import npuzzle.pattern.TableStore;
import npuzzle.search.Budget;
import npuzzle.search.idastar.Automata;

/**
 * Solves puzzles. Keep one for many puzzles, because it holds the tables that they have earned. Any number of threads
 * may call it at once, and it needs no closing.
 */
public final class Solver {
    private final Settings settings;
    private final Machine machine;
    private final TableBuyer tables;
    private final Automata automata = new Automata();

    /** Best-first searches share the memory. One that runs out takes the write lock, and has it all for a second try. */
    private final ReadWriteLock sharing = new ReentrantReadWriteLock();

    private final AtomicLong begun = new AtomicLong();
    private final AtomicLong ended = new AtomicLong();

    public Solver(Settings settings) {
        this.settings = settings;
        machine = new Machine(
                new Workers(settings.threads),
                new Memory(settings.maxMemory),
                settings.listener::note,
                settings.listener::progress);
        tables = new TableBuyer(
                new TableStore(machine, settings.cache == null ? null : new TableFiles(settings.cache)), machine);
    }

    /**
     * Decides whether a puzzle is solvable, and if so searches it.
     *
     * @throws IllegalArgumentException if pattern databases were named and the board has over 25 cells
     * @throws npuzzle.heuristic.HeuristicException if a plug-in fails
     */
    public Result solve(Puzzle puzzle) {
        if (!puzzle.solvable()) {
            return new Result.Unsolvable(puzzle);
        }
        boolean bestFirst = settings.algorithm == Algorithm.ASTAR || settings.algorithm == Algorithm.GREEDY;
        return bestFirst ? solveSharingMemory(puzzle) : attempt(puzzle).solve(null);
    }

    /**
     * Solves by A*, or by greedy search if that was named, and reports every step.
     *
     * @throws IllegalArgumentException if the settings select another algorithm
     */
    public Result trace(Puzzle puzzle, Consumer<SearchEvent> events) {
        if (!List.of(Algorithm.AUTO, Algorithm.ASTAR, Algorithm.GREEDY).contains(settings.algorithm)) {
            throw new IllegalArgumentException("--trace and --tree show astar or greedy, not " + settings.algorithm);
        }
        if (!puzzle.solvable()) {
            return new Result.Unsolvable(puzzle);
        }
        return attempt(puzzle)
                .solve((step, board, g, h, f) ->
                        events.accept(new SearchEvent(SearchEvent.Kind.valueOf(step.name()), board, g, h, f)));
    }

    /**
     * Gives every shortest path as it is found. The result is a limit if one came before the last path.
     *
     * @throws IllegalArgumentException unless the settings are {@link Settings.Builder#optimal optimal}
     */
    public Result forEachShortestPath(Puzzle puzzle, Consumer<Moves> paths) {
        if (!settings.optimal) {
            throw new IllegalArgumentException("listing every shortest path needs optimal settings");
        }
        return puzzle.solvable() ? attempt(puzzle).everyShortestPath(paths) : new Result.Unsolvable(puzzle);
    }

    /** The heuristic that the settings name, or else Manhattan distance. It may be asked only about solvable boards. */
    public Heuristic heuristic() {
        Strength strength = settings.tables;
        if (strength == null) {
            return settings.heuristic != null ? settings.heuristic : Heuristics.MANHATTAN;
        }
        return new BuiltIn(
                strength.heuristicName(),
                goal -> Guide.of(TableBuyer.heuristic(tables.named(goal, strength, unlimited())), goal));
    }

    /**
     * Builds every pattern database for a goal ahead of time.
     *
     * @return whether they are all in the cache now; if not, the listener has been told why
     * @throws IllegalArgumentException if the board has over 25 cells
     */
    public boolean buildTables(Board goal) {
        return tables.stock(goal, unlimited());
    }

    private Result solveSharingMemory(Puzzle puzzle) {
        long endedBefore = ended.get();
        Result result = solveUnder(sharing.readLock(), puzzle);
        boolean hadCompany = begun.get() - endedBefore > 1;
        return hadCompany && result instanceof Result.LimitReached reached && reached.limit() == Result.Limit.MEMORY
                ? solveUnder(sharing.writeLock(), puzzle)
                : result;
    }

    private Result solveUnder(Lock lock, Puzzle puzzle) {
        lock.lock();
        try {
            begun.incrementAndGet();
            return attempt(puzzle).solve(null);
        } finally {
            ended.incrementAndGet();
            lock.unlock();
        }
    }

    private Attempt attempt(Puzzle puzzle) {
        return new Attempt(puzzle, settings, machine, tables, automata);
    }

    private Budget unlimited() {
        return new Budget(machine, Long.MAX_VALUE, Long.MAX_VALUE);
    }
}
