package npuzzle.search.idastar;

import java.util.Arrays;
import java.util.Objects;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.automaton.MoveOrder;
import npuzzle.board.Moves;
import npuzzle.board.space.State;
import npuzzle.board.space.StateSpace;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.heuristic.evaluator.Manhattan;
import npuzzle.search.Adjacency;
import npuzzle.search.Budget;
import npuzzle.search.NodeCounter;
import npuzzle.search.PathConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search under any heuristic and on any size. It keeps its own stack, for a path may be very long. Where a
 * {@link ManhattanSweep} suits, it enters only the subtrees that the sweep does not rule out.
 */
final class TileSearch implements BoundedSearch {
    // What the stack holds for each node from the start to the one in hand.
    private static final int BLANK = 0;
    private static final int STATE = 1;
    private static final int UNTRIED = 2;
    private static final int CHILD_ESTIMATES = 3;
    private static final int FRAME = 8;

    private static final int NODES_WORTH_A_SWEEP = 5000;

    /** Each sweep along the path to the goal is wasted, so they are this many moves apart. */
    private static final int MOVES_BETWEEN_SWEEPS = 12;

    private final StateSpace space;
    private final Evaluator evaluator;
    private final Budget budget;
    private final Adjacency grid;
    private final int estimate;
    private final boolean countsAsKorf;
    private int[] stack = new int[64 * FRAME];
    private int nextBound;
    private @Nullable ManhattanSweep sweep;

    /** Korf's IDA* makes one child at a time, so it does not count those that follow the path's own. */
    TileSearch(StateSpace space, Evaluator evaluator, Budget budget, boolean countsAsKorf) {
        this.budget = budget;
        this.countsAsKorf = countsAsKorf;
        this.space = space;
        this.evaluator = evaluator;
        grid = new Adjacency(space.size(), MoveOrder.MOVES);
        estimate = evaluator.estimate(space.start().tiles());
    }

    @Override
    public int estimate() {
        return estimate;
    }

    @Override
    public int nextBound() {
        return nextBound;
    }

    @Override
    public @Nullable Moves search(
            Moves prefix, int bound, MoveAutomaton automaton, NodeCounter counter, PathConsumer paths) {
        State start = space.start();
        int[] tiles = start.tiles();
        int blank = start.blank();
        int h = estimate;
        int state = MoveAutomaton.START;

        if (sweep == null
                && evaluator instanceof Manhattan
                && tiles.length <= ManhattanSweep.MAX_CELLS
                && budget.generated() > NODES_WORTH_A_SWEEP) {
            sweep = new ManhattanSweep(Objects.requireNonNull(space.onlyGoal()), budget);
        }
        int firstSweep = prefix.length() > 0 ? prefix.length() : MOVES_BETWEEN_SWEEPS;

        nextBound = Integer.MAX_VALUE;
        for (int g = 0; ; g++) {
            if ((g + 1) * FRAME > stack.length) {
                stack = Arrays.copyOf(stack, 2 * stack.length);
            }
            stack[g * FRAME + BLANK] = blank;
            stack[g * FRAME + STATE] = state;
            int untried = 0;
            if (sweep != null
                    && h != 0
                    && g >= firstSweep
                    && (g - firstSweep) % MOVES_BETWEEN_SWEEPS == 0
                    && sweep.rulesOut(tiles, blank, state, (bound - g - h) / 2, automaton, counter)) {
                nextBound = bound + 2; // A move changes f by 0 or 2.
            } else if (h != 0 || !space.isGoal(tiles)) {
                if (!counter.check()) {
                    return null;
                }
                int moves = g < prefix.length()
                        ? 1 << MoveOrder.number(prefix.get(g))
                        : grid.legalMoves(blank) & MoveAutomaton.allowed(state);
                untried = withinBound(tiles, blank, moves, g, h, bound);
                counter.add(1, Integer.bitCount(moves));
            } else if (paths.take(path(g))) {
                counter.add(0, countsAsKorf ? -laterSiblings(prefix.length(), g) : 0);
                return path(g);
            }
            while (untried == 0) {
                if (--g < 0) {
                    return null;
                }
                blank = slide(tiles, stack[g * FRAME + BLANK], blank);
                untried = stack[g * FRAME + UNTRIED];
            }
            int move = Integer.numberOfTrailingZeros(untried);
            stack[g * FRAME + UNTRIED] = untried & (untried - 1);
            h = stack[g * FRAME + CHILD_ESTIMATES + move];
            state = automaton.after(stack[g * FRAME + STATE], move);
            blank = slide(tiles, grid.neighbour(blank, move), blank);
        }
    }

    /**
     * Estimates a node's children, and keeps the moves to those within the bound. No branch depends on an estimate, for
     * none could be predicted.
     */
    private int withinBound(int[] tiles, int blank, int moves, int g, int h, int bound) {
        int kept = moves;
        int least = nextBound;
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            int childH = evaluator.afterSlide(tiles, h, grid.neighbour(blank, move), blank);
            int beyond = (bound - (g + 1 + childH)) >> 31;
            stack[g * FRAME + CHILD_ESTIMATES + move] = childH;
            kept ^= beyond & (1 << move);
            least = Math.min(least, (g + 1 + childH) | (~beyond >>> 1));
        }
        nextBound = least;
        return kept;
    }

    /** Returns the blank's new cell. */
    private static int slide(int[] tiles, int from, int to) {
        tiles[to] = tiles[from];
        tiles[from] = 0;
        return from;
    }

    private Moves path(int length) {
        Moves.Builder path = new Moves.Builder();
        for (int g = 0; g < length; g++) {
            path.add(MoveOrder.move(moveFrom(g)));
        }
        return path.build();
    }

    private int laterSiblings(int from, int to) {
        int count = 0;
        for (int g = from; g < to; g++) {
            int moves = grid.legalMoves(stack[g * FRAME + BLANK]) & MoveAutomaton.allowed(stack[g * FRAME + STATE]);
            count += Integer.bitCount(moves >>> (moveFrom(g) + 1));
        }
        return count;
    }

    private int moveFrom(int g) {
        int move = 0;
        while (grid.neighbour(stack[g * FRAME + BLANK], move) != stack[(g + 1) * FRAME + BLANK]) {
            move++;
        }
        return move;
    }
}
