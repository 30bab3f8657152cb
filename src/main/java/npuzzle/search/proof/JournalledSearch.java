package npuzzle.search.proof;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import npuzzle.automaton.MoveString;
import npuzzle.board.Moves;
import npuzzle.machine.Stopped;
import npuzzle.search.Budget;
import npuzzle.search.NodeCounter;
import npuzzle.search.Part;
import npuzzle.search.idastar.PatternSearch;
import npuzzle.search.idastar.Subtrees;
import org.jspecify.annotations.Nullable;

/**
 * The search of one tree under one bound, which records its work in a checkpoint and skips what is recorded there. The
 * result is that of one thread that never stopped.
 */
final class JournalledSearch {
    private static final long NANOS_BETWEEN_RECORDS = 1_000_000_000;

    private final Tree tree;
    private final int bound;
    private final long[] prefixes;
    private final Subtrees subtrees;
    private final Budget budget;
    private final Checkpoint.Page page;
    private final Forecast forecast;

    /** By rank. Each is written by the one thread that searches it. */
    private final boolean[] clear;

    JournalledSearch(Tree tree, int bound, long[] prefixes, Budget budget, Checkpoint.Page page, Forecast forecast) {
        this.tree = tree;
        this.bound = bound;
        this.prefixes = prefixes;
        this.budget = budget;
        this.page = page;
        this.forecast = forecast;
        clear = new boolean[prefixes.length];
        subtrees = new Subtrees(prefixes.length);
        for (int rank = 0; rank < prefixes.length; rank++) {
            clear[rank] = page.wasCleared(prefixes[rank]);
            Moves found = page.pathIn(prefixes[rank]);
            if (found != null) {
                subtrees.solved(rank, found);
            }
        }
    }

    /** Searches what is left of one part's subtrees, and gives the earliest path, as seen from the tree's end. */
    void run(Part part, Consumer<Moves> winner) {
        try {
            subtrees.search(
                    budget,
                    () -> {
                        Worker worker = new Worker();
                        return rank -> part.holds(rank) && !clear[rank] ? worker.search(rank) : null;
                    },
                    winner);
        } finally {
            page.flush(budget.expanded());
        }
    }

    /** Whether nothing is left to search before that path or, if there is none, at all. */
    boolean finished() {
        return IntStream.range(0, clear.length).allMatch(rank -> clear[rank] || !subtrees.wanted(rank));
    }

    private final class Worker {
        private final PatternSearch search = new PatternSearch(tree.puzzle(), tree.lookups());

        private int rank;
        private long lastRecord = System.nanoTime();

        @Nullable
        Moves search(int next) {
            rank = next;
            budget.check();
            Moves prefix = MoveString.moves(prefixes[rank]);
            Moves position = Objects.requireNonNullElse(page.positionIn(prefixes[rank]), prefix);
            Moves found;
            try (NodeCounter counter = new NodeCounter(budget, this::goOn)) {
                found = search.firstBelow(position, bound, tree.automaton(), counter);
                if (found == null) {
                    found = search.firstAfter(position, prefix.length(), bound, tree.automaton(), counter);
                }
            } catch (Stopped stop) {
                recordPosition();
                throw stop;
            }
            if (found != null) {
                page.found(prefixes[rank], found);
            } else if (subtrees.wanted(rank)) {
                // A subtree that is no longer wanted may have been cut short, so it is not recorded as clear.
                clear[rank] = true;
                page.cleared(prefixes[rank]);
            }
            return found;
        }

        private void recordPosition() {
            Moves position = search.position();
            if (position != null) {
                page.reached(prefixes[rank], position);
            }
        }

        private boolean goOn() {
            if (!subtrees.wanted(rank)) {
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
