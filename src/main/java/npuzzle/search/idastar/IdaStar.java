package npuzzle.search.idastar;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.pattern.ExactTable;
import npuzzle.pattern.PatternDatabase;
import npuzzle.pattern.PatternTier;
import npuzzle.search.Budget;
import npuzzle.search.HeuristicChoice;
import npuzzle.search.Incumbent;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import org.jspecify.annotations.Nullable;

/** Searches one solvable puzzle under rising bounds. It can be stopped, and go on under a better heuristic. */
public final class IdaStar {
    /** After an iteration of this many nodes, the next is worth sharing among threads. */
    private static final int NODES_WORTH_SHARING = 100_000;

    /** After an iteration of this many nodes, the next is worth an automaton of that string length. */
    private static final long[] NODES_WORTH_AN_AUTOMATON = {2_000, 1_000_000, 60_000_000, 600_000_000};

    private static final int[] AUTOMATON_LENGTHS = {8, 12, 14, 16};

    /** Whoever uses the strongest tables has many nodes or many boards ahead. */
    private static final int AUTOMATON_LENGTH_WITH_LARGE_TABLES = 12;

    private final SearchContext context;
    private final Puzzle puzzle;
    private final Budget budget;
    private final Incumbent incumbent;
    private final SearchStatistics statistics;
    private int automatonLength = 2;

    public IdaStar(SearchContext context) {
        this.context = context;
        puzzle = context.puzzle();
        budget = context.budget();
        incumbent = context.incumbent();
        statistics = incumbent.begin(IdaStarEngine.INSTANCE);
    }

    SearchStatistics statistics() {
        return statistics;
    }

    /**
     * Searches on every core until it has a path or has proved the one in hand, and returns whether it got so far.
     *
     * @param goOn is told each batch of generated nodes, by any thread; once it says no it must keep saying so
     */
    public boolean search(Heuristic heuristic, LongPredicate goOn) {
        statistics.guidedBy(heuristic.name());
        if (!(heuristic instanceof PatternDatabase database)) {
            // Subtrees repeat their prefixes, which would spoil the textbook's counts.
            boolean share =
                    context.options().automaton() || budget.machine().workers().threads() > 1;
            return deepen(() -> guided(heuristic), heuristic.admissible(), goOn, share);
        }
        ExactTable exact = database.exact();
        if (exact != null && budget.stride() > Descent.MOST_NODES) {
            Moves path = Descent.path(puzzle, exact, budget, statistics);
            statistics.estimated(path.length());
            incumbent.prove(path.length());
            incumbent.offer(path, statistics);
            return true;
        }
        if (database.tier() == PatternTier.LARGE && exact == null) {
            automatonLength = Math.max(automatonLength, AUTOMATON_LENGTH_WITH_LARGE_TABLES);
        }
        return deepen(() -> new PatternSearch(puzzle, database.lookups()), true, goOn, true);
    }

    /** Looks for a proof on one thread and with no tables, so that the outcome depends on neither. */
    public void glance(long nodes) {
        AtomicLong left = new AtomicLong(nodes);
        statistics.guidedBy(Heuristics.LINEAR_CONFLICT.name());
        deepen(() -> guided(Heuristics.LINEAR_CONFLICT), true, spent -> left.addAndGet(-spent) > 0, false);
    }

    /** Gives every path of the length that the incumbent have proved shortest, in order. */
    public static void everyPath(SearchContext context, Consumer<Moves> paths) {
        Puzzle puzzle = context.puzzle();
        int shortest = context.incumbent().lowerBound();
        if (shortest == 0) {
            paths.accept(Moves.NONE);
            return;
        }
        HeuristicChoice named = context.options().heuristic();
        Heuristic heuristic = named == null
                ? context.tables().bestHeld(puzzle.goal())
                : named.ready(context.tables(), puzzle.goal(), context.budget());
        new GuidedSearch(puzzle, Evaluator.of(heuristic, puzzle.goal()), false)
                .search(
                        Moves.NONE,
                        shortest,
                        MoveAutomaton.NO_UNDOING,
                        new Meter(context.budget(), nodes -> true),
                        path -> {
                            paths.accept(path);
                            return false;
                        });
    }

    private BoundedSearch guided(Heuristic heuristic) {
        return new GuidedSearch(
                puzzle,
                Evaluator.of(heuristic, puzzle.goal()),
                !context.options().automaton());
    }

    private boolean deepen(Supplier<BoundedSearch> searches, boolean admissible, LongPredicate goOn, boolean share) {
        BoundedSearch search = searches.get();
        statistics.estimated(search.estimate());
        if (puzzle.start().equals(puzzle.goal())) {
            incumbent.offer(Moves.NONE, statistics);
            return true;
        }
        int bound = incumbent.roundUp(Math.max(search.estimate(), incumbent.lowerBound()));
        for (long lastNodes = 0; ; ) {
            if (admissible) {
                incumbent.prove(bound);
            }
            if (incumbent.proved() || !goOn.test(0)) {
                return incumbent.proved();
            }
            budget.spend(0, 0);
            MoveAutomaton automaton = automatonAfter(lastNodes);
            boolean shared = share && admissible && lastNodes >= NODES_WORTH_SHARING;
            long before = budget.generated();
            Moves path = shared
                    ? inSubtrees(searches, bound, automaton, goOn, lastNodes)
                    : whole(search, bound, automaton, goOn);
            if (path != null) {
                incumbent.offer(path, statistics);
                return true;
            }
            if (!goOn.test(0)) {
                return false;
            }
            bound = shared ? bound + 2 : incumbent.roundUp(search.nextBound());
            lastNodes = budget.generated() - before;
        }
    }

    private @Nullable Moves whole(BoundedSearch search, int bound, MoveAutomaton automaton, LongPredicate goOn) {
        return statistics.pass(
                bound, budget, () -> search.search(Moves.NONE, bound, automaton, new Meter(budget, goOn)));
    }

    private @Nullable Moves inSubtrees(
            Supplier<BoundedSearch> searches,
            int bound,
            MoveAutomaton automaton,
            LongPredicate goOn,
            long expectedNodes) {
        Iteration iteration = new Iteration(puzzle, bound, automaton, budget, expectedNodes);
        return statistics.pass(bound, budget, () -> iteration.search(searches, goOn));
    }

    private MoveAutomaton automatonAfter(long nodes) {
        if (!context.options().automaton()) {
            return MoveAutomaton.NO_UNDOING;
        }
        for (int i = 0; i < AUTOMATON_LENGTHS.length && nodes >= NODES_WORTH_AN_AUTOMATON[i]; i++) {
            automatonLength = Math.max(automatonLength, AUTOMATON_LENGTHS[i]);
        }
        return context.automata().get(puzzle.size(), automatonLength, budget);
    }
}
