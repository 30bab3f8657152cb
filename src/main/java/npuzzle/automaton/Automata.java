package npuzzle.automaton;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import npuzzle.board.Size;
import npuzzle.machine.Memory;
import npuzzle.machine.Stopped;
import npuzzle.machine.Waiting;
import npuzzle.machine.Workers;
import org.jspecify.annotations.Nullable;

/**
 * One solver's move automata, by board size and string length. They are learnt on a thread of their own, so the work
 * goes on when a deadline ends the search that asked for one. Any thread may ask.
 */
public final class Automata {
    private final Memory memory;
    private final Map<Integer, Future<Optional<MoveAutomaton>>> learnt = new HashMap<>();
    private @Nullable ExecutorService learner;

    public Automata(Memory memory) {
        this.memory = memory;
    }

    /**
     * The automaton for redundant strings of up to a length, or of a shorter one if memory is tight.
     *
     * @param whileWaiting is called now and then, and may throw to give up
     */
    public MoveAutomaton get(Size size, int length, Runnable whileWaiting) {
        if (length <= 2) {
            return MoveAutomaton.NO_UNDOING;
        }
        int width = Math.min(size.width(), Duplicates.MAX_SIDE);
        int height = Math.min(size.height(), Duplicates.MAX_SIDE);
        MoveAutomaton automaton =
                Waiting.forResult(order(width, height, length), whileWaiting).orElse(null);
        return automaton != null ? automaton : get(size, length - 2, whileWaiting);
    }

    private synchronized Future<Optional<MoveAutomaton>> order(int width, int height, int length) {
        int key = (length * 8 + width) * 8 + height;
        Future<Optional<MoveAutomaton>> order = learnt.get(key);
        if (order == null) {
            learner = learner == null ? Workers.pool(1) : learner;
            order = learner.submit(() -> learn(width, height, length, key));
            learnt.put(key, order);
        }
        return order;
    }

    /** A shortage of memory may pass, so it is not remembered. */
    private Optional<MoveAutomaton> learn(int width, int height, int length, int key) {
        try (Memory.Lease scratch = memory.lease()) {
            return Optional.of(new Duplicates(width, height, scratch).upTo(length));
        } catch (Stopped | OutOfMemoryError shortage) {
            synchronized (this) {
                learnt.remove(key);
            }
            return Optional.empty();
        }
    }
}
