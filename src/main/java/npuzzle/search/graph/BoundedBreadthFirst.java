package npuzzle.search.graph;

import java.util.function.Predicate;
import npuzzle.board.Moves;
import npuzzle.board.Size;
import npuzzle.machine.Memory;
import npuzzle.search.Budget;
import npuzzle.search.Grid;
import org.jspecify.annotations.Nullable;

/**
 * One pass of breadth-first IDA* (Zhou and Hansen), over boards whose tiles may be alike. Among alike tiles the blank
 * meets the same board by countless paths, so each is stored once. The path is the first shortest one in the order of
 * the moves, whatever the bound and the estimates.
 */
public final class BoundedBreadthFirst implements AutoCloseable {
    /** An admissible heuristic. */
    public interface Near {
        /** Whether a board may be within some moves of the goal. */
        boolean test(int[] tiles, int blank, int moves);
    }

    private final Predicate<int[]> goal;
    private final Near near;
    private final Budget budget;
    private final Grid grid;
    private final Packing packing;
    private final Memory.Lease memory;
    private final Nodes nodes;
    private final NodeIndex index;

    // The board in hand, in both forms.
    private final int[] tiles;
    private final long[] state;
    private int blank;

    private final long[] other;

    /** In the start, 0 is the blank, and each tile is a number below that of the cells. */
    public BoundedBreadthFirst(Size size, int[] start, Predicate<int[]> goal, Near near, Budget budget) {
        this.goal = goal;
        this.near = near;
        this.budget = budget;
        grid = new Grid(size);
        packing = new Packing(size.cells());
        memory = budget.machine().memory().lease();
        nodes = new Nodes(packing.words(), memory);
        index = new NodeIndex(nodes, packing, memory, budget);
        tiles = start.clone();
        state = packing.pack(tiles);
        other = new long[state.length];
        while (tiles[blank] != 0) {
            blank++;
        }
    }

    /** A shortest path, or null if it would be longer than a bound. The nodes in the order of their making are the queue. */
    public @Nullable Moves search(int bound) {
        nodes.open(index.nodeOf(state, packing.sum(state)), 0, 0);
        int expanded = 0;
        int generated = 0;
        try {
            for (int node = 0; node < nodes.size(); node++) {
                take(node);
                if (goal.test(tiles)) {
                    return pathTo(node);
                }
                if (generated >= budget.stride() / packing.words()) {
                    budget.count(expanded, generated);
                    expanded = 0;
                    generated = 0;
                    budget.spend(0, 0);
                }
                generated += expand(node, bound);
                expanded++;
            }
            return null;
        } finally {
            budget.count(expanded, generated);
        }
    }

    @Override
    public void close() {
        memory.close();
    }

    private void take(int node) {
        nodes.read(node, other);
        blank = packing.become(other, state, tiles, blank);
    }

    private int expand(int node, int bound) {
        int g = nodes.g(node);
        int allowed = grid.legalMoves(blank) & ~(g == 0 ? 0 : 1 << (nodes.move(node) ^ 1));
        for (int moves = allowed; moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int cell = grid.neighbour(blank, move);
            int tile = tiles[cell];
            tiles[blank] = tile;
            tiles[cell] = 0;
            boolean promising = near.test(tiles, cell, bound - g - 1);
            tiles[cell] = tile;
            tiles[blank] = 0;
            if (promising) {
                int child = child(cell);
                if (nodes.g(child) == Nodes.UNSEEN) {
                    nodes.open(child, g + 1, move);
                }
            }
        }
        return Integer.bitCount(allowed);
    }

    /** The node where the blank has gone to a cell beside it. */
    private int child(int cell) {
        packing.slide(state, tiles[cell], cell, blank, other);
        return index.nodeOf(other, packing.sum(other));
    }

    private Moves pathTo(int last) {
        Moves.Builder back = new Moves.Builder();
        for (int node = last; node != 0; take(node)) {
            int move = nodes.move(node) ^ 1;
            back.add(Grid.move(move));
            node = child(grid.neighbour(blank, move));
        }
        return back.build().inverse();
    }
}
