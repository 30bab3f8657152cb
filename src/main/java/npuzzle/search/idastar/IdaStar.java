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
import npuzzle.heuristic.guide.Guide;
import npuzzle.pattern.Database;
import npuzzle.pattern.ExactTable;
import npuzzle.pattern.Strength;
import npuzzle.search.Budget;
import npuzzle.search.Credit;
import npuzzle.search.Findings;
import npuzzle.search.HeuristicChoice;
import npuzzle.search.Problem;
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

    private final Problem problem;
    private final Puzzle puzzle;
    private final Budget budget;
    private final Findings findings;
    private final Credit credit;
    private int automatonLength = 2;

    public IdaStar(Problem problem) {
        this.problem = problem;
        puzzle = problem.puzzle();
        budget = problem.budget();
        findings = problem.findings();
        credit = findings.begin(IdaStarEngine.INSTANCE);
    }

    Credit credit() {
        return credit;
    }

    /**
     * Searches on every core until it has a path or has proved the one in hand, and returns whether it got so far.
     *
     * @param goOn is told each batch of generated nodes, by any thread; once it says no it must keep saying so
     */
    public boolean search(Heuristic heuristic, LongPredicate goOn) {
        credit.guidedBy(heuristic.name());
        if (!(heuristic instanceof Database database)) {
            // Subtrees repeat their prefixes, which would spoil the textbook's counts.
            boolean share =
                    problem.options().automaton() || budget.machine().workers().threads() > 1;
            return deepen(() -> guided(heuristic), heuristic.admissible(), goOn, share);
        }
        ExactTable exact = database.exact();
        if (exact != null && budget.stride() > Descent.MOST_NODES) {
            Moves path = Descent.path(puzzle, exact, budget, credit);
            credit.estimated(path.length());
            findings.prove(path.length());
            findings.offer(path, credit);
            return true;
        }
        if (database.strength() == Strength.LARGE && exact == null) {
            automatonLength = Math.max(automatonLength, AUTOMATON_LENGTH_WITH_LARGE_TABLES);
        }
        return deepen(() -> new PatternSearch(puzzle, database.views()), true, goOn, true);
    }

    /** Looks for a proof on one thread and with no tables, so that the outcome depends on neither. */
    public void glance(long nodes) {
        AtomicLong left = new AtomicLong(nodes);
        credit.guidedBy(Heuristics.LINEAR_CONFLICT.name());
        deepen(() -> guided(Heuristics.LINEAR_CONFLICT), true, spent -> left.addAndGet(-spent) > 0, false);
    }

    /** Gives every path of the length that the findings have proved shortest, in order. */
    public static void everyPath(Problem problem, Consumer<Moves> paths) {
        Puzzle puzzle = problem.puzzle();
        int shortest = problem.findings().lowerBound();
        if (shortest == 0) {
            paths.accept(Moves.NONE);
            return;
        }
        HeuristicChoice named = problem.options().heuristic();
        Heuristic heuristic = named == null
                ? problem.tables().bestHeld(puzzle.goal())
                : named.ready(problem.tables(), puzzle.goal(), problem.budget());
        new GuidedSearch(puzzle, Guide.of(heuristic, puzzle.goal()), false)
                .search(
                        Moves.NONE,
                        shortest,
                        MoveAutomaton.NO_UNDOING,
                        new Meter(problem.budget(), nodes -> true),
                        path -> {
                            paths.accept(path);
                            return false;
                        });
    }

    private BoundedSearch guided(Heuristic heuristic) {
        return new GuidedSearch(
                puzzle, Guide.of(heuristic, puzzle.goal()), !problem.options().automaton());
    }

    private boolean deepen(Supplier<BoundedSearch> searches, boolean admissible, LongPredicate goOn, boolean share) {
        BoundedSearch search = searches.get();
        credit.estimated(search.estimate());
        if (puzzle.start().equals(puzzle.goal())) {
            findings.offer(Moves.NONE, credit);
            return true;
        }
        int bound = findings.roundUp(Math.max(search.estimate(), findings.lowerBound()));
        for (long lastNodes = 0; ; ) {
            if (admissible) {
                findings.prove(bound);
            }
            if (findings.proved() || !goOn.test(0)) {
                return findings.proved();
            }
            budget.spend(0, 0);
            MoveAutomaton automaton = automatonAfter(lastNodes);
            boolean shared = share && admissible && lastNodes >= NODES_WORTH_SHARING;
            long before = budget.generated();
            Moves path = shared
                    ? inSubtrees(searches, bound, automaton, goOn, lastNodes)
                    : whole(search, bound, automaton, goOn);
            if (path != null) {
                findings.offer(path, credit);
                return true;
            }
            if (!goOn.test(0)) {
                return false;
            }
            bound = shared ? bound + 2 : findings.roundUp(search.nextBound());
            lastNodes = budget.generated() - before;
        }
    }

    private @Nullable Moves whole(BoundedSearch search, int bound, MoveAutomaton automaton, LongPredicate goOn) {
        return credit.pass(bound, budget, () -> search.search(Moves.NONE, bound, automaton, new Meter(budget, goOn)));
    }

    private @Nullable Moves inSubtrees(
            Supplier<BoundedSearch> searches,
            int bound,
            MoveAutomaton automaton,
            LongPredicate goOn,
            long expectedNodes) {
        Iteration iteration = new Iteration(puzzle, bound, automaton, budget, expectedNodes);
        return credit.pass(bound, budget, () -> iteration.search(searches, goOn));
    }

    private MoveAutomaton automatonAfter(long nodes) {
        if (!problem.options().automaton()) {
            return MoveAutomaton.NO_UNDOING;
        }
        for (int i = 0; i < AUTOMATON_LENGTHS.length && nodes >= NODES_WORTH_AN_AUTOMATON[i]; i++) {
            automatonLength = Math.max(automatonLength, AUTOMATON_LENGTHS[i]);
        }
        return problem.automata().get(puzzle.size(), automatonLength, budget);
    }
}
