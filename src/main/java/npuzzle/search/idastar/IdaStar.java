package npuzzle.search.idastar;

import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.guide.Guide;
import npuzzle.pattern.Database;
import npuzzle.pattern.ExactTable;
import npuzzle.pattern.Strength;
import npuzzle.search.Budget;
import npuzzle.search.Findings;

/** Searches one solvable puzzle under rising bounds. It can be stopped, and go on under a better heuristic. */
public final class IdaStar {
    /** After an iteration of this many nodes, the next is worth sharing among threads. */
    private static final int NODES_WORTH_SHARING = 100_000;

    /** After an iteration of this many nodes, the next is worth an automaton of that string length. */
    private static final long[] NODES_WORTH_AN_AUTOMATON = {2_000, 1_000_000, 60_000_000, 600_000_000};

    private static final int[] AUTOMATON_LENGTHS = {8, 12, 14, 16};

    /** Whoever uses the strongest tables has many nodes or many boards ahead. */
    private static final int AUTOMATON_LENGTH_WITH_LARGE_TABLES = 12;

    private final Puzzle puzzle;
    private final Budget budget;
    private final Automata automata;
    private final Findings findings;
    private int automatonLength = 2;

    public IdaStar(Puzzle puzzle, Budget budget, Automata automata, Findings findings) {
        this.puzzle = puzzle;
        this.budget = budget;
        this.automata = automata;
        this.findings = findings;
    }

    /**
     * Searches until a path is in the findings, or until it is told to stop.
     *
     * @param goOn is told each batch of generated nodes, by any thread; once it says no it must keep saying so
     * @param share whether other threads may help, which makes the point where it stops vary
     */
    public void search(Heuristic heuristic, LongPredicate goOn, boolean share) {
        deepen(() -> new GuidedSearch(puzzle, Guide.of(heuristic, puzzle.goal())), heuristic.admissible(), goOn, share);
    }

    /** The same under pattern databases. */
    public void search(Database database, LongPredicate goOn) {
        ExactTable exact = database.exact();
        if (exact != null && budget.stride() > Descent.MOST_NODES) {
            Moves path = Descent.path(puzzle, exact, budget);
            findings.estimated(path.length());
            findings.prove(path.length());
            findings.offer(path);
            return;
        }
        if (database.strength() == Strength.LARGE && exact == null) {
            automatonLength = Math.max(automatonLength, AUTOMATON_LENGTH_WITH_LARGE_TABLES);
        }
        deepen(() -> new PatternSearch(puzzle, database.views()), true, goOn, true);
    }

    /** Gives every path of the shortest length, in order. */
    public void everyPath(Guide admissible, int shortest, Consumer<Moves> paths) {
        if (shortest == 0) {
            paths.accept(Moves.NONE);
            return;
        }
        new GuidedSearch(puzzle, admissible)
                .search(Moves.NONE, shortest, MoveAutomaton.NO_UNDOING, new Meter(budget, nodes -> true), path -> {
                    paths.accept(path);
                    return false;
                });
    }

    private void deepen(Supplier<BoundedSearch> searches, boolean admissible, LongPredicate goOn, boolean share) {
        BoundedSearch search = searches.get();
        findings.estimated(search.estimate());
        if (puzzle.start().equals(puzzle.goal())) {
            findings.offer(Moves.NONE);
            return;
        }
        int bound = findings.roundUp(Math.max(search.estimate(), findings.lowerBound()));
        for (long lastNodes = 0; ; ) {
            if (admissible) {
                findings.prove(bound);
            }
            if (findings.proved() || !goOn.test(0)) {
                return;
            }
            budget.spend(0, 0);
            MoveAutomaton automaton = automatonAfter(lastNodes);
            boolean shared = share && admissible && lastNodes >= NODES_WORTH_SHARING;
            long before = budget.generated();
            Moves path = shared
                    ? new Iteration(puzzle, bound, automaton, budget, lastNodes).search(searches, goOn)
                    : search.search(Moves.NONE, bound, automaton, new Meter(budget, goOn));
            if (path != null && !shared) {
                findings.offer(path);
                return;
            }
            if (!goOn.test(0)) {
                return; // an earlier subtree may be unfinished, so even a path found may not be the first
            }
            if (path != null) {
                findings.offer(path);
                return;
            }
            bound = shared ? bound + 2 : findings.roundUp(search.nextBound());
            lastNodes = budget.generated() - before;
        }
    }

    private MoveAutomaton automatonAfter(long nodes) {
        for (int i = 0; i < AUTOMATON_LENGTHS.length && nodes >= NODES_WORTH_AN_AUTOMATON[i]; i++) {
            automatonLength = Math.max(automatonLength, AUTOMATON_LENGTHS[i]);
        }
        return automata.get(puzzle.size(), automatonLength, budget);
    }
}
