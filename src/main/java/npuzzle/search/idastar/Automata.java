package npuzzle.search.idastar;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import npuzzle.automaton.Duplicates;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.board.Size;
import npuzzle.machine.Memory;
import npuzzle.machine.Stopped;
import npuzzle.search.Budget;

/** Move automata by board size and string length, each learnt once. Any thread may ask. */
public final class Automata {
    private final Map<Integer, MoveAutomaton> learnt = new ConcurrentHashMap<>();

    /** The automaton for redundant strings of up to a length, or of a shorter one if memory is tight. */
    public MoveAutomaton get(Size size, int length, Budget budget) {
        if (length <= 2) {
            return MoveAutomaton.NO_UNDOING;
        }
        int width = Math.min(size.width(), Duplicates.MAX_SIDE);
        int height = Math.min(size.height(), Duplicates.MAX_SIDE);
        int key = (length * 8 + width) * 8 + height;
        MoveAutomaton known = learnt.get(key);
        if (known != null) {
            return known;
        }
        try (Memory.Lease memory = budget.machine().memory().lease()) {
            return budget.setUp(() -> learnt.computeIfAbsent(
                    key, unused -> new Duplicates(width, height, memory, budget::checkTime).upTo(length)));
        } catch (Stopped stop) {
            if (stop.reason() != Stopped.Reason.MEMORY) {
                throw stop;
            }
            return get(size, length - 2, budget);
        }
    }
}
