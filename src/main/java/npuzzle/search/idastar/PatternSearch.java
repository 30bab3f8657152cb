package npuzzle.search.idastar;

import java.util.List;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.automaton.MoveOrder;
import npuzzle.automaton.MoveString;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.pattern.Expander;
import npuzzle.pattern.Lookup;
import npuzzle.search.NodeCounter;
import npuzzle.search.PathConsumer;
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
    public @Nullable Moves search(
            Moves first, int bound, MoveAutomaton automaton, NodeCounter counter, PathConsumer paths) {
        Moves path = firstBelow(first, bound, automaton, counter);
        while (path != null && !paths.take(path)) {
            path = firstAfter(path, first.length(), bound, automaton, counter);
        }
        return path;
    }

    /** The first path that begins with some moves. */
    public @Nullable Moves firstBelow(Moves first, int bound, MoveAutomaton automaton, NodeCounter counter) {
        this.bound = bound;
        prefix = first;
        // A trail holds only so many moves. The rest come from searching again below it, which is a tiny tree.
        while (findTrail(automaton, counter)) {
            prefix = after(trailToGoal);
            if (prefix.length() == bound) {
                return prefix;
            }
        }
        return null;
    }

    /**
     * Resumes a search. It skips every path up to a position, and stays within the subtree of that position's first
     * moves.
     */
    public @Nullable Moves firstAfter(
            Moves position, int movesShared, int bound, MoveAutomaton automaton, NodeCounter counter) {
        Moves found = null;
        for (int depth = position.length() - 1; depth >= movesShared; depth--) {
            for (int move = MoveOrder.number(position.get(depth)) + 1; move < 4 && found == null; move++) {
                Moves sibling = new Moves.Builder()
                        .add(position.slice(0, depth))
                        .add(MoveOrder.move(move))
                        .build();
                found = firstBelow(sibling, bound, automaton, counter);
            }
        }
        return found;
    }

    /**
     * How far the search is. Every path that comes before this one, and does not begin with it, has been ruled out. It
     * is null at the end.
     */
    public @Nullable Moves position() {
        return top == floor ? null : after(Expander.trail(stack, top - stride));
    }

    private Moves after(long trail) {
        return MoveString.appendTo(new Moves.Builder().add(prefix), trail).build();
    }

    private boolean findTrail(MoveAutomaton automaton, NodeCounter counter) {
        System.arraycopy(expander.root(bound), 0, stack, 0, stride);
        floor = 0;
        top = stride;
        trailToGoal = NO_PATH;
        for (int g = 0; g < prefix.length() && top > floor; g++) {
            expand(1 << MoveOrder.number(prefix.get(g)), automaton, counter);
        }
        Expander.setTrail(stack, 0, MoveString.EMPTY);
        trailToGoal = trailToGoal == NO_PATH ? NO_PATH : MoveString.EMPTY;
        while (top > floor) {
            if (!counter.check()) {
                return false;
            }
            expand(Expander.ANY_MOVE, automaton, counter);
        }
        return trailToGoal != NO_PATH;
    }

    /** Replaces the nodes on top of the stack by those of their children that keep within the bound. */
    private void expand(int permittedMoves, MoveAutomaton automaton, NodeCounter counter) {
        int atOnce = (int) Math.min(Expander.MAX_PARENTS, FEWEST_AT_ONCE + work / WORK_PER_NODE_AT_ONCE);
        int bottom = Math.max(floor, top - atOnce * stride);
        int length = expander.expand(stack, bottom, top, permittedMoves, automaton);
        counter.add((top - bottom) / stride, expander.generated());
        work += expander.generated();
        stack = expander.copyChildren(length, stack, bottom);
        top = bottom + length;
        if (expander.deepest() == bound) {
            takeGoal();
        }
    }

    /**
     * A node with g at the bound has h = 0, so it is the goal. Only the nodes above it on the stack can come before it.
     */
    private void takeGoal() {
        int node = top - stride;
        while (Expander.g(stack, node) != bound) {
            node -= stride;
        }
        trailToGoal = Expander.trail(stack, node);
        floor = node + stride;
    }
}
