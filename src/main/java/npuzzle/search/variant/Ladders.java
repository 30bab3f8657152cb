package npuzzle.search.variant;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import npuzzle.machine.Memory;
import npuzzle.pattern.TableMaker;

/**
 * One solver's ladders for one kind of search. A batch may bring a new goal with each board, so only those of the latest
 * goals are kept.
 */
public final class Ladders<V> {
    private static final int MOST_KEPT = 32;

    private final TableMaker maker;
    private final Memory memory;
    private final Map<String, Ladder<V>> leastRecentFirst = new LinkedHashMap<>(MOST_KEPT, 0.75f, true);

    public Ladders(TableMaker maker, Memory memory) {
        this.maker = maker;
        this.memory = memory;
    }

    /** The ladder of a goal, which is made from the grades if it is new. */
    public synchronized Ladder<V> of(String goal, Supplier<List<List<Ladder.Rung<V>>>> grades) {
        Ladder<V> ladder = leastRecentFirst.get(goal);
        if (ladder == null) {
            boolean crowded = leastRecentFirst.size() > 1 && memory.free() < memory.limit() / 2;
            if (crowded || leastRecentFirst.size() == MOST_KEPT) {
                Iterator<Ladder<V>> oldest = leastRecentFirst.values().iterator();
                oldest.next().release();
                oldest.remove();
            }
            ladder = new Ladder<>(grades.get(), maker, memory.lease());
            leastRecentFirst.put(goal, ladder);
        }
        return ladder;
    }
}
