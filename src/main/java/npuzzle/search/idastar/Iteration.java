package npuzzle.search.idastar;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.automaton.MoveOrder;
import npuzzle.automaton.MoveString;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.machine.Stopped;
import npuzzle.search.Budget;
import npuzzle.search.Grid;
import org.jspecify.annotations.Nullable;

/**
 * One large iteration, cut into the subtrees below all move strings of some length. Threads take them in order, and a
 * path counts only once every earlier subtree is done, so the result is that of one thread.
 */
final class Iteration {
    private static final int NODES_PER_SUBTREE = 2000;
    private static final int MIN_SUBTREES = 512;
    private static final int MAX_SUBTREES = 1 << 16;
    private static final long NANOS_BETWEEN_REPORTS = 250_000_000;

    private final int bound;
    private final MoveAutomaton automaton;
    private final Budget budget;
    private final long began = System.nanoTime();
    private final long generatedBefore;
    private final List<Long> prefixes = new ArrayList<>();

    private volatile int firstSolved = Integer.MAX_VALUE;
    private volatile long lastReport = began;
    private @Nullable Moves path;

    Iteration(Puzzle puzzle, int bound, MoveAutomaton automaton, Budget budget, long expectedNodes) {
        this.bound = bound;
        this.automaton = automaton;
        this.budget = budget;
        generatedBefore = budget.generated();
        long wanted = Math.max(MIN_SUBTREES, Math.min(MAX_SUBTREES, expectedNodes / NODES_PER_SUBTREE));
        Grid grid = new Grid(puzzle.size(), MoveOrder.MOVES);
        for (int length = 0; prefixes.size() < wanted && length < Math.min(bound, MoveString.MAX_LENGTH); length++) {
            prefixes.clear();
            addPrefixes(grid, MoveString.EMPTY, length, puzzle.start().blank(), MoveAutomaton.START);
        }
    }

    /** The first path within the bound. Null if there is none, or if {@code goOn} said no, which it must keep saying. */
    @Nullable
    Moves search(Supplier<BoundedSearch> searches, LongPredicate goOn) {
        try {
            searchAll(searches, goOn);
            if (path() != null && !goOn.test(0)) {
                searchAll(searches, nodes -> true); // an earlier subtree may have been left unfinished
            }
        } catch (Stopped stop) {
            if (path() == null) { // else it may not be the first in order, but it is as short
                throw stop;
            }
        } finally {
            if (lastReport != began) {
                budget.machine().progress().accept("bound " + bound, 1.0);
            }
        }
        return path();
    }

    private synchronized @Nullable Moves path() {
        return path;
    }

    private void searchAll(Supplier<BoundedSearch> searches, LongPredicate goOn) {
        budget.machine().workers().forEach(prefixes.size(), () -> {
            BoundedSearch search = searches.get();
            return task -> searchBelow(task, search, goOn);
        });
    }

    private void searchBelow(int task, BoundedSearch search, LongPredicate goOn) {
        if (task < firstSolved && goOn.test(0)) {
            budget.spend(0, 0);
            report(task);
            Moves prefix = MoveString.moves(prefixes.get(task));
            Moves found = search.search(
                    prefix, bound, automaton, new Meter(budget, nodes -> goOn.test(nodes) && task < firstSolved));
            if (found != null) {
                solved(task, found);
            }
        }
    }

    private synchronized void solved(int task, Moves found) {
        if (task < firstSolved) {
            firstSolved = task;
            path = found;
        }
    }

    private void report(int task) {
        long now = System.nanoTime();
        if (now - lastReport > NANOS_BETWEEN_REPORTS) {
            lastReport = now;
            double millionsPerSecond = 1e3 * (double) (budget.generated() - generatedBefore) / (double) (now - began);
            budget.machine()
                    .progress()
                    .accept(
                            String.format(Locale.ROOT, "bound %d, %.1f M nodes/s", bound, millionsPerSecond),
                            (double) task / prefixes.size());
        }
    }

    private void addPrefixes(Grid grid, long string, int movesLeft, int blank, int state) {
        if (movesLeft == 0) {
            prefixes.add(string);
            return;
        }
        for (int moves = grid.legalMoves(blank) & MoveAutomaton.allowed(state); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            addPrefixes(
                    grid,
                    MoveString.plus(string, move),
                    movesLeft - 1,
                    grid.neighbour(blank, move),
                    automaton.after(state, move));
        }
    }
}
