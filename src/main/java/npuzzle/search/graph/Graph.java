package npuzzle.search.graph;

import java.util.Arrays;
import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.machine.Memory;
import npuzzle.search.Budget;
import npuzzle.search.Grid;
import npuzzle.search.Observer;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import org.jspecify.annotations.Nullable;

/**
 * The part of a puzzle's graph that one search has seen: each board once, named by an int, with its g and its parent. A
 * search {@link #take}s a node, and then asks about that node and its children.
 */
final class Graph implements AutoCloseable {
    /** Hears of each node that is expanded or reached. */
    interface Watcher {
        void saw(Observer.Step step, Board board, int g);
    }

    static final int START = 0;

    private final Size size;
    private final Budget budget;
    private final SearchStatistics statistics;
    private final @Nullable Watcher watcher;
    private final Grid grid;
    private final Packing packing;
    private final Memory.Lease memory;
    private final Nodes nodes;
    private final NodeIndex index;
    private final long[] goal;

    /** For each set of moves, as bits, those moves in the search's order. */
    private final int[][] ordered = new int[16][];

    // The node in hand, with its board in both forms.
    private int node = START;
    private int g;
    private final int[] tiles;
    private final long[] state;
    private long sum;
    private int blank;

    /** A child of it, or the next board to take in hand. */
    private final long[] other;

    private int frontier = 1;
    private int maxFrontier = 1;
    private int maxDepth;

    // Work that the budget has not been told of.
    private int expanded;
    private int generated;
    private int stride;

    /** Holds the start, which is open and in hand. Closing the graph frees its memory and reports its counts. */
    Graph(SearchContext context, List<Move> order, SearchStatistics statistics, @Nullable Watcher watcher) {
        Puzzle puzzle = context.puzzle();
        size = puzzle.size();
        budget = context.budget();
        this.statistics = statistics;
        this.watcher = watcher;
        grid = new Grid(size);
        packing = new Packing(size.cells());
        memory = budget.machine().memory().lease();
        nodes = new Nodes(packing.words(), memory);
        index = new NodeIndex(nodes, packing, memory, budget);
        goal = packing.pack(puzzle.goal().tiles());
        tiles = puzzle.start().tiles();
        state = packing.pack(tiles);
        other = new long[state.length];
        blank = puzzle.start().blank();
        for (int moves = 0; moves < ordered.length; moves++) {
            ordered[moves] = inOrder(moves, order);
        }
        nodes.open(index.nodeOf(state, packing.sum(state)), 0, 0);
    }

    /** For whatever else the search keeps. */
    Memory.Lease memory() {
        return memory;
    }

    /** The nodes are numbered from 0, in the order that they were first seen. */
    int size() {
        return nodes.size();
    }

    /** The length of the best known path to a node. It is {@link Nodes#UNSEEN} until the node is opened. */
    int g(int anyNode) {
        return nodes.g(anyNode);
    }

    boolean isNew(int anyNode) {
        return nodes.g(anyNode) == Nodes.UNSEEN;
    }

    boolean isClosed(int anyNode) {
        return nodes.isClosed(anyNode);
    }

    void take(int next) {
        maxFrontier = Math.max(maxFrontier, frontier);
        node = next;
        g = nodes.g(next);
        nodes.read(next, other);
        blank = packing.become(other, state, tiles, blank);
    }

    boolean atGoal() {
        return state[0] == goal[0] && Arrays.equals(state, goal);
    }

    /** Takes the node in hand out of the frontier. */
    void closeNode() {
        nodes.close(node);
        frontier--;
    }

    /** Closes the node in hand and returns its moves, but for the one straight back. The budget may end the search here. */
    int[] expand() {
        if (generated >= stride) {
            settle();
        }
        report(Observer.Step.EXPAND, state, g);
        closeNode();
        int[] moves = ordered[grid.legalMoves(blank) & ~(g == 0 ? 0 : 1 << (nodes.move(node) ^ 1))];
        expanded++;
        generated += moves.length;
        sum = packing.sum(state);
        prefetch(moves);
        return moves;
    }

    /** The node that a move leads to. Next, it must be {@link #open}ed or {@link #discard}ed. */
    int child(int move) {
        int cell = grid.neighbour(blank, move);
        packing.slide(state, tiles[cell], cell, blank, other);
        return index.nodeOf(other, sum + packing.sumChange(tiles[cell], cell, blank));
    }

    /** A guide's estimate after a move, given its estimate for the node in hand. */
    int estimateAfter(int move, Evaluator guide, int h) {
        return guide.afterSlide(tiles, h, grid.neighbour(blank, move), blank);
    }

    /** Makes the node in hand the child's parent, and the child open. */
    void open(int child, int move) {
        Observer.Step step =
                isNew(child) ? Observer.Step.NEW : isClosed(child) ? Observer.Step.REOPENED : Observer.Step.IMPROVED;
        report(step, other, g + 1);
        frontier += step == Observer.Step.IMPROVED ? 0 : 1;
        maxDepth = Math.max(maxDepth, g + 1);
        nodes.open(child, g + 1, move);
    }

    void discard() {
        report(Observer.Step.DISCARDED, other, g + 1);
    }

    /** Follows the parents from the node in hand. A node names its parent by the move between them. */
    Moves path() {
        Moves.Builder back = new Moves.Builder();
        while (node != START) {
            int move = nodes.move(node) ^ 1;
            back.add(Grid.move(move));
            sum = packing.sum(state);
            take(child(move));
        }
        return back.build().inverse();
    }

    @Override
    public void close() {
        budget.count(expanded, generated);
        statistics.kept(new SearchStatistics.Held(nodes.size(), Math.max(maxFrontier, frontier), maxDepth));
        memory.close();
    }

    /** Much of the time goes on waiting for the index, so all the children's slots are asked for at once. */
    private void prefetch(int[] moves) {
        int read = 0;
        for (int move : moves) {
            int cell = grid.neighbour(blank, move);
            read |= index.peek(sum + packing.sumChange(tiles[cell], cell, blank));
        }
        index.keep(read);
    }

    /** Larger boards cost more a node, so they look at the clock sooner. */
    private void settle() {
        budget.count(expanded, generated);
        expanded = 0;
        generated = 0;
        budget.spend(0, 0);
        stride = budget.stride() / packing.words();
    }

    private void report(Observer.Step step, long[] board, int depth) {
        if (watcher != null) {
            watcher.saw(step, Board.of(size, packing.unpack(board)), depth);
        }
    }

    private static int[] inOrder(int moves, List<Move> order) {
        int[] listed = new int[Integer.bitCount(moves)];
        int count = 0;
        for (Move move : order) {
            if ((moves >> move.ordinal() & 1) == 1) {
                listed[count++] = move.ordinal();
            }
        }
        return listed;
    }
}
