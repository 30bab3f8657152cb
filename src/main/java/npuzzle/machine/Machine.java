package npuzzle.machine;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import npuzzle.feedback.Listener;

/** The threads and the memory that one solver may use, and the listener that it tells of its work. */
public final class Machine {
    private final Workers workers;
    private final Memory memory;
    private final Listener listener;
    private final Set<String> said = ConcurrentHashMap.newKeySet();

    public Machine(Workers workers, Memory memory, Listener listener) {
        this.workers = workers;
        this.memory = memory;
        this.listener = listener;
    }

    public Workers workers() {
        return workers;
    }

    public Memory memory() {
        return memory;
    }

    public Listener listener() {
        return listener;
    }

    /** Gives a note only the first time, because it would hold for every puzzle of a batch. */
    public void noteOnce(String sentence) {
        if (said.add(sentence)) {
            listener.note(sentence);
        }
    }
}
