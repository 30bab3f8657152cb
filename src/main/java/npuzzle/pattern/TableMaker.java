package npuzzle.pattern;

import java.io.IOException;
import npuzzle.machine.Machine;
import npuzzle.machine.Memory;
import org.jspecify.annotations.Nullable;

/** Loads a table from the cache folder, or builds it and puts it there. */
final class TableMaker {
    private final Machine machine;
    private final @Nullable TableFiles files;

    private volatile boolean writable = true;

    TableMaker(Machine machine, @Nullable TableFiles files) {
        this.machine = machine;
        this.files = files;
    }

    boolean hasFile(Recipe recipe) {
        return files != null && recipe.worthStoring() && files.has(recipe.fileName());
    }

    /** Whether a table goes to a file when it is built. */
    boolean stores(Recipe recipe) {
        return files != null && writable && recipe.worthStoring();
    }

    boolean unwritable() {
        return !writable;
    }

    /** A table's words, which are charged to a lease. Only one thread at a time may ask. */
    long[] make(Recipe recipe, Memory.Lease memory) {
        memory.take(8L * recipe.words());
        try {
            long[] words = load(recipe);
            return words != null ? words : build(recipe);
        } catch (RuntimeException | Error e) {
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
            machine.listener().note("cannot use " + files.file(recipe) + ", so it is rebuilt: " + e.getMessage());
            return null;
        }
    }

    private long[] build(Recipe recipe) {
        TableFiles destination = stores(recipe) ? files : null;
        String task = "building " + recipe.description();
        long[] words;
        try (Memory.Lease scratch = machine.memory().lease()) {
            scratch.take(recipe.scratchBytes());
            if (recipe.worthStoring()) {
                machine.listener()
                        .note(task + ": " + Math.round(8e-5 * recipe.words()) / 10.0 + " MB, "
                                + (destination == null ? "for this run only" : "kept in " + destination.file(recipe)));
            }
            words = recipe.build(machine.workers(), share -> machine.listener().progress(task, share));
        } finally {
            machine.listener().progress(task, 1.0);
        }
        if (destination != null) {
            try {
                destination.write(recipe, words);
            } catch (IOException e) {
                writable = false;
                machine.listener()
                        .note("cannot write the table cache (" + e.getMessage()
                                + "), so the next run builds again; choose another cache folder");
            }
        }
        return words;
    }
}
