package npuzzle.search.idastar;

import java.util.List;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.automaton.MoveOrder;
import npuzzle.automaton.MoveString;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.pattern.Expander;
import npuzzle.pattern.Lookup;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search under pattern databases. It takes several nodes off its stack at once, for the {@link Expander} to
 * look their children up together. The stack stays in path order, the first on top.
 */
public final class PatternSearch implements BoundedSearch {
    /** More nodes at once hide more waiting, but run further past the goal. So the batch grows with the work done. */
    private static final int FEWEST_AT_ONCE = 16;

    private static final int WORK_PER_NODE_AT_ONCE = 512;

    private static final long NO_PATH = 0;

    private final Expander expander;
    private final int stride;
    private long[] stack;
    private int floor;
    private int top;
    private int bound;

    /** The moves that all nodes on the stack begin with. Their trails go on from there. */
    private Moves prefix = Moves.NONE;

    private long trailToGoal;
    private long work;
    private int expanded;
    private int generated;

    public PatternSearch(Puzzle puzzle, List<Lookup> lookups) {
        expander = new Expander(puzzle, lookups);
        stride = expander.stride();
        stack = new long[4 * FEWEST_AT_ONCE * stride];
    }

    @Override
    public int estimate() {
        return expander.estimate();
    }

    /** A move changes f by 0 or 2. */
    @Override
    public int nextBound() {
        return bound + 2;
    }

    @Override
    public @Nullable Moves search(Moves first, int bound, MoveAutomaton automaton, Meter meter) {
        this.bound = bound;
        prefix = first;
        // A trail holds only so many moves. The rest come from searching again below it, which is a tiny tree.
        while (findTrail(automaton, meter)) {
            prefix = after(trailToGoal);
            if (prefix.length() == bound) {
                return prefix;
            }
        }
        return null;
    }

    /** For the meter to ask: every path that comes before this one, and does not begin with it, has been ruled out. Null at the end. */
    public @Nullable Moves position() {
        return top == floor ? null : after(Expander.trail(stack, top - stride));
    }

    private Moves after(long trail) {
        return MoveString.appendTo(new Moves.Builder().add(prefix), trail).build();
    }

    private boolean findTrail(MoveAutomaton automaton, Meter meter) {
        System.arraycopy(expander.root(bound), 0, stack, 0, stride);
        floor = 0;
        top = stride;
        trailToGoal = NO_PATH;
        expanded = 0;
        generated = 0;
        for (int g = 0; g < prefix.length() && top > floor; g++) {
            expand(1 << MoveOrder.number(prefix.get(g)), automaton);
        }
        Expander.setTrail(stack, 0, MoveString.EMPTY);
        trailToGoal = trailToGoal == NO_PATH ? NO_PATH : MoveString.EMPTY;
        for (int due = meter.stride(); top > floor; expand(Expander.ANY_MOVE, automaton)) {
            if (generated >= due) {
                if (!meter.goOn(expanded, generated)) {
                    return false;
                }
                expanded = 0;
                generated = 0;
                due = meter.stride();
            }
        }
        meter.finish(expanded, generated);
        return trailToGoal != NO_PATH;
    }

    /** Replaces the nodes on top of the stack by those of their children that keep within the bound. */
    private void expand(int permittedMoves, MoveAutomaton automaton) {
        int atOnce = (int) Math.min(Expander.MAX_PARENTS, FEWEST_AT_ONCE + work / WORK_PER_NODE_AT_ONCE);
        int bottom = Math.max(floor, top - atOnce * stride);
        int length = expander.expand(stack, bottom, top, permittedMoves, automaton);
        expanded += (top - bottom) / stride;
        generated += expander.generated();
        work += expander.generated();
        stack = expander.copyChildren(length, stack, bottom);
        top = bottom + length;
        if (expander.deepest() == bound) {
            takeGoal();
        }
    }

    /** With g at the bound h is 0. What lies below that node comes later in order; what lies above may still come first. */
    private void takeGoal() {
        int node = top - stride;
        while (Expander.g(stack, node) != bound) {
            node -= stride;
        }
        trailToGoal = Expander.trail(stack, node);
        floor = node + stride;
    }
}
