package npuzzle.search.idastar;

import java.util.function.Consumer;
import java.util.function.Supplier;
import npuzzle.board.Moves;
import npuzzle.machine.Stopped;
import npuzzle.search.Budget;
import org.jspecify.annotations.Nullable;

/**
 * Searches the numbered subtrees of one iteration on every core. Threads take them in order, and the path of the
 * earliest subtree wins, so the result is that of one thread.
 */
public final class Subtrees {
    /** One thread's search. */
    public interface Worker {
        /** The first path in a subtree. It may give up, with null, once the subtree is no longer {@link #wanted}. */
        @Nullable
        Moves search(int subtree);
    }

    private final int count;
    private volatile int firstSolved;
    private @Nullable Moves path;

    public Subtrees(int count) {
        this.count = count;
        firstSolved = count;
    }

    /** Whether no earlier subtree is known to hold a path. */
    public boolean wanted(int subtree) {
        return subtree < firstSolved;
    }

    public synchronized void solved(int subtree, Moves found) {
        if (wanted(subtree)) {
            firstSolved = subtree;
            path = found;
        }
    }

    /** Gives the winning path, if there is one. At a limit it gives any that was found, for that is just as short. */
    public void search(Budget budget, Supplier<Worker> workers, Consumer<Moves> winner) {
        try {
            budget.machine().workers().forEach(count, () -> {
                Worker worker = workers.get();
                return subtree -> {
                    Moves found = wanted(subtree) ? worker.search(subtree) : null;
                    if (found != null) {
                        solved(subtree, found);
                    }
                };
            });
        } catch (Stopped stop) {
            give(winner);
            throw stop;
        }
        give(winner);
    }

    private synchronized void give(Consumer<Moves> winner) {
        if (path != null) {
            winner.accept(path);
        }
    }
}
