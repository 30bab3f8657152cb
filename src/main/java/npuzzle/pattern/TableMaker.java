package npuzzle.pattern;

import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import npuzzle.machine.Machine;
import npuzzle.machine.Memory;
import npuzzle.machine.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Loads tables from the cache folder, or builds them and puts them there. The work is done on a thread of its own, so it
 * goes on when whoever asked stops waiting.
 */
public final class TableMaker {
    private final Machine machine;
    private final @Nullable TableFiles files;
    private @Nullable Executor thread;
    private boolean writable = true;

    TableMaker(Machine machine, @Nullable TableFiles files) {
        this.machine = machine;
        this.files = files;
    }

    public boolean cached(String fileName) {
        return files != null && files.has(fileName);
    }

    /** Whether what is built goes to a file. Only the work of an {@link #order} may ask. */
    boolean stores() {
        return files != null && writable;
    }

    /** Runs some work after all that was ordered before. If it runs out of memory, the note names the heuristic. */
    public synchronized <T> Order<T> order(String heuristic, Supplier<T> work) {
        Order<T> order = new Order<>();
        thread = thread == null ? Workers.pool(1) : thread;
        thread.execute(() -> order.fill(
                work,
                () -> machine.noteOnce("the " + heuristic
                        + " tables do not fit in memory, so a weaker heuristic serves; more memory would be faster")));
        return order;
    }

    /** A table's words, which are charged to a lease. Only the work of an {@link #order} may ask. */
    public long[] make(Recipe recipe, Memory.Lease memory) {
        memory.take(8L * recipe.words());
        try {
            long[] words = load(recipe);
            return words != null ? words : build(recipe);
        } catch (RuntimeException | OutOfMemoryError e) {
            memory.take(-8L * recipe.words());
            throw e;
        }
    }

    private long @Nullable [] load(Recipe recipe) {
        if (files == null || !files.has(recipe.fileName())) {
            return null;
        }
        try {
            return files.read(recipe);
        } catch (IOException e) {
            machine.notes().accept("cannot use " + files.file(recipe) + ", so it is rebuilt: " + e.getMessage());
            return null;
        }
    }

    private long[] build(Recipe recipe) {
        TableFiles destination = recipe.worthStoring() && writable ? files : null;
        String task = "building " + recipe.description();
        long[] words;
        try (Memory.Lease scratch = machine.memory().lease()) {
            scratch.take(recipe.scratchBytes());
            if (recipe.worthStoring()) {
                machine.notes()
                        .accept(task + ": " + Math.round(8e-5 * recipe.words()) / 10.0 + " MB, "
                                + (destination == null ? "for this run only" : "kept in " + destination.file(recipe)));
            }
            words = recipe.build(machine.workers(), share -> machine.progress().accept(task, share));
        } finally {
            machine.progress().accept(task, 1.0);
        }
        if (destination != null) {
            try {
                destination.write(recipe, words);
            } catch (IOException e) {
                writable = false;
                machine.notes()
                        .accept("cannot write the table cache (" + e.getMessage()
                                + "), so the next run builds again; choose another cache folder");
            }
        }
        return words;
    }
}
