package npuzzle.search.proof;

import java.util.Objects;
import java.util.stream.IntStream;
import npuzzle.automaton.MoveOrder;
import npuzzle.automaton.MoveString;
import npuzzle.board.Moves;
import npuzzle.machine.Stopped;
import npuzzle.search.Budget;
import npuzzle.search.Part;
import npuzzle.search.idastar.Meter;
import npuzzle.search.idastar.PatternSearch;
import org.jspecify.annotations.Nullable;

/**
 * The search of one tree under one bound. Threads take its subtrees in order, and a path counts only once every earlier
 * subtree is clear, so the result is that of one thread that never stopped.
 */
final class ProofIteration {
    private static final long NANOS_BETWEEN_RECORDS = 1_000_000_000;

    private final Tree tree;
    private final int bound;
    private final long[] subtrees;
    private final Budget budget;
    private final Checkpoint.Page page;
    private final Forecast forecast;

    /** By rank. Each is written by the one thread that searches it. */
    private final boolean[] clear;

    private volatile int firstSolved;
    private @Nullable Moves path;

    ProofIteration(Tree tree, int bound, long[] subtrees, Budget budget, Checkpoint.Page page, Forecast forecast) {
        this.tree = tree;
        this.bound = bound;
        this.subtrees = subtrees;
        this.budget = budget;
        this.page = page;
        this.forecast = forecast;
        clear = new boolean[subtrees.length];
        firstSolved = subtrees.length;
        for (int rank = 0; rank < subtrees.length; rank++) {
            clear[rank] = page.wasCleared(subtrees[rank]);
            Moves found = page.pathIn(subtrees[rank]);
            if (found != null) {
                solved(rank, found);
            }
        }
    }

    /** Searches what is left of one part's subtrees. */
    void run(Part part) {
        try {
            budget.machine().workers().forEach(subtrees.length, () -> {
                Worker worker = new Worker();
                return rank -> {
                    if (part.holds(rank) && !clear[rank] && rank < firstSolved) {
                        worker.search(rank);
                    }
                };
            });
        } finally {
            page.flush(budget.expanded());
        }
    }

    /** The earliest path so far, from the tree's end. */
    synchronized @Nullable Moves path() {
        return path;
    }

    /** Whether nothing is left to search before that path or, if there is none, at all. */
    boolean finished() {
        return IntStream.range(0, firstSolved).allMatch(rank -> clear[rank]);
    }

    private synchronized void solved(int rank, Moves found) {
        if (rank < firstSolved) {
            firstSolved = rank;
            path = found;
        }
    }

    private final class Worker {
        private final PatternSearch search = new PatternSearch(tree.puzzle(), tree.lookups());
        private final Meter meter = new Meter(budget, nodes -> goOn());
        private int rank;
        private long lastRecord = System.nanoTime();

        void search(int next) {
            rank = next;
            budget.spend(0, 0);
            Moves prefix = MoveString.moves(subtrees[rank]);
            Moves found;
            try {
                found = searchFrom(
                        Objects.requireNonNullElse(page.positionIn(subtrees[rank]), prefix), prefix.length());
            } catch (Stopped stop) {
                recordPosition();
                throw stop;
            }
            if (found != null) {
                page.found(subtrees[rank], found);
                solved(rank, found);
            } else if (rank < firstSolved) { // else it may have been cut short
                clear[rank] = true;
                page.cleared(subtrees[rank]);
            }
        }

        /** Searches below a position, and then below each later move on the way back up to the subtree's root. */
        private @Nullable Moves searchFrom(Moves position, int rootDepth) {
            Moves found = search.search(position, bound, tree.automaton(), meter);
            for (int depth = position.length() - 1; depth >= rootDepth; depth--) {
                for (int move = MoveOrder.number(position.get(depth)) + 1;
                        move < 4 && found == null && rank < firstSolved;
                        move++) {
                    Moves sibling = new Moves.Builder()
                            .add(position.slice(0, depth))
                            .add(MoveOrder.move(move))
                            .build();
                    found = search.search(sibling, bound, tree.automaton(), meter);
                }
            }
            return found;
        }

        private void recordPosition() {
            Moves position = search.position();
            if (position != null) {
                page.reached(subtrees[rank], position);
            }
        }

        private boolean goOn() {
            if (rank > firstSolved) {
                return false;
            }
            if (System.nanoTime() - lastRecord > NANOS_BETWEEN_RECORDS) {
                lastRecord = System.nanoTime();
                recordPosition();
                page.flush(budget.expanded());
                forecast.update(bound);
            }
            return true;
        }
    }
}
