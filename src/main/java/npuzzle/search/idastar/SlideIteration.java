package npuzzle.search.idastar;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.automaton.MoveOrder;
import npuzzle.automaton.MoveString;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.search.Adjacency;
import npuzzle.search.Budget;
import npuzzle.search.Incumbent;
import npuzzle.search.NodeCounter;
import npuzzle.search.PathConsumer;
import npuzzle.search.SearchContext;

/**
 * An iteration in which each step slides one tile. A large one is split into the subtrees below all strings of some
 * length.
 */
final class SlideIteration implements Iteration {
    /** After an iteration of this many nodes, the next is worth splitting. */
    private static final int NODES_WORTH_SPLITTING = 100_000;

    private static final int NODES_PER_SUBTREE = 2000;
    private static final int MIN_SUBTREES = 512;
    private static final int MAX_SUBTREES = 1 << 16;

    private final Budget budget;
    private final Incumbent incumbent;
    private final Board start;
    private final Supplier<BoundedSearch> searches;
    private final Supplier<MoveAutomaton> automata;
    private final boolean admissible;
    private final boolean maySplit;
    private final BoundedSearch whole;
    private long lastNodes;

    SlideIteration(
            SearchContext context,
            Supplier<BoundedSearch> searches,
            Supplier<MoveAutomaton> automata,
            boolean admissible,
            boolean maySplit) {
        budget = context.budget();
        incumbent = context.incumbent();
        start = context.problem().start();
        this.searches = searches;
        this.automata = automata;
        this.admissible = admissible;
        this.maySplit = maySplit;
        whole = searches.get();
    }

    @Override
    public int estimate() {
        return whole.estimate();
    }

    @Override
    public boolean provesBounds() {
        return admissible;
    }

    @Override
    public long search(long bound, PathConsumer paths) {
        long before = budget.generated();
        boolean split = maySplit && lastNodes >= NODES_WORTH_SPLITTING;
        if (split) {
            searchSubtrees((int) bound, automata.get(), paths);
        } else {
            try (NodeCounter counter = new NodeCounter(budget)) {
                whole.search(Moves.NONE, (int) bound, automata.get(), counter, paths);
            }
        }
        lastNodes = budget.generated() - before;
        return split ? incumbent.roundUp(bound + 1) : whole.nextBound();
    }

    private void searchSubtrees(int bound, MoveAutomaton automaton, PathConsumer paths) {
        List<Long> prefixes = prefixes(bound, automaton);
        Subtrees subtrees = new Subtrees(prefixes.size());
        try (IterationProgress progress = new IterationProgress(budget, bound)) {
            subtrees.search(
                    budget,
                    () -> {
                        BoundedSearch search = searches.get();
                        return subtree -> {
                            progress.report((double) subtree / prefixes.size());
                            try (NodeCounter counter = new NodeCounter(budget, () -> subtrees.wanted(subtree))) {
                                return search.search(
                                        MoveString.moves(prefixes.get(subtree)),
                                        bound,
                                        automaton,
                                        counter,
                                        path -> true);
                            }
                        };
                    },
                    paths::take);
        }
    }

    /** All strings of the least length that gives enough of them. */
    private List<Long> prefixes(int bound, MoveAutomaton automaton) {
        long wanted = Math.max(MIN_SUBTREES, Math.min(MAX_SUBTREES, lastNodes / NODES_PER_SUBTREE));
        Adjacency grid = new Adjacency(start.size(), MoveOrder.MOVES);
        List<Long> prefixes = new ArrayList<>();
        for (int length = 0; prefixes.size() < wanted && length < Math.min(bound, MoveString.MAX_LENGTH); length++) {
            prefixes.clear();
            extend(MoveString.EMPTY, length, start.blank(), MoveAutomaton.START, grid, automaton, prefixes);
        }
        return prefixes;
    }

    private static void extend(
            long string,
            int movesLeft,
            int blank,
            int state,
            Adjacency grid,
            MoveAutomaton automaton,
            List<Long> strings) {
        if (movesLeft == 0) {
            strings.add(string);
            return;
        }
        for (int moves = grid.legalMoves(blank) & MoveAutomaton.allowed(state); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            long longer = MoveString.plus(string, move);
            extend(
                    longer,
                    movesLeft - 1,
                    grid.neighbour(blank, move),
                    automaton.after(state, move),
                    grid,
                    automaton,
                    strings);
        }
    }
}
