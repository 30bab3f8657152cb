package npuzzle.machine;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The threads and the memory that one solver may use, and its ways to send notes and progress to the user. */
public final class Machine {
    private final Workers workers;
    private final Memory memory;
    private final Consumer<String> notes;
    private final BiConsumer<String, Double> progress;
    private final Set<String> said = ConcurrentHashMap.newKeySet();

    public Machine(Workers workers, Memory memory, Consumer<String> notes, BiConsumer<String, Double> progress) {
        this.workers = workers;
        this.memory = memory;
        this.notes = notes;
        this.progress = progress;
    }

    public Workers workers() {
        return workers;
    }

    public Memory memory() {
        return memory;
    }

    /** Takes sentences for the user, such as where a table is being stored. */
    public Consumer<String> notes() {
        return notes;
    }

    /** Gives a note only the first time, because it would hold for every puzzle of a batch. */
    public void noteOnce(String sentence) {
        if (said.add(sentence)) {
            notes.accept(sentence);
        }
    }

    /** Takes the name of a long task and the share of it that is done, from 0 to 1. */
    public BiConsumer<String, Double> progress() {
        return progress;
    }
}
