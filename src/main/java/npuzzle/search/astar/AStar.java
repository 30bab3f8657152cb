package npuzzle.search.astar;

import java.util.Arrays;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.heuristic.guide.Guide;
import npuzzle.machine.Memory;
import npuzzle.search.Budget;
import npuzzle.search.Findings;
import npuzzle.search.Grid;
import npuzzle.search.astar.Observer.Step;
import org.jspecify.annotations.Nullable;

/** One best-first graph search. Weighted A*, greedy and uniform-cost search differ only in their f and h. */
public final class AStar {
    private final Puzzle puzzle;
    private final Guide guide;
    private final Priority priority;
    private final Budget budget;
    private final @Nullable Observer observer;
    private final Grid grid;
    private final Packing packing;
    private final Memory.Lease memory;
    private final Nodes nodes;
    private final NodeIndex index;
    private final OpenList open;

    // The board in hand, in both its forms.
    private final int[] tiles;
    private final long[] state;
    private int blank;

    /** A child of it, or the next board to take in hand. */
    private final long[] other;

    private int expanded;
    private int generated;

    public AStar(Puzzle puzzle, Guide guide, Priority priority, Budget budget, @Nullable Observer observer) {
        this.puzzle = puzzle;
        this.guide = guide;
        this.priority = priority;
        this.budget = budget;
        this.observer = observer;
        grid = new Grid(puzzle.size());
        packing = new Packing(puzzle.size().cells());
        memory = budget.machine().memory().lease();
        nodes = new Nodes(packing.words(), memory);
        index = new NodeIndex(nodes, packing, memory);
        open = new OpenList(priority, memory);
        tiles = puzzle.start().tiles();
        state = packing.pack(tiles);
        other = new long[state.length];
        blank = puzzle.start().blank();
    }

    /** Searches a solvable puzzle. Only an admissible guide proves a bound. */
    public void search(boolean admissible, Findings findings) {
        long[] goal = packing.pack(puzzle.goal().tiles());
        int g = 0;
        int h = guide.estimate(tiles);
        findings.estimated(h);
        try (memory) {
            open.push(index.add(state, packing.sum(state), inHand()), g, h);
            for (int stride = stride(); ; ) {
                OpenList.Bucket best = open.best();
                g = best.g;
                h = best.h;
                int node = open.pop(best);
                if (nodes.g(node) != g) {
                    continue; // a cheaper path has pushed it again since
                }
                nodes.read(node, other);
                blank = packing.become(other, state, tiles, blank);
                if (h == 0 && Arrays.equals(state, goal)) {
                    findings.offer(pathBack());
                    return;
                }
                if (generated >= stride) {
                    stride = settle();
                }
                expand(node, g, h);
            }
        } finally {
            budget.count(expanded, generated);
            findings.held(nodes.size());
            if (admissible) {
                // Some node of a shortest path is always open, or in hand, with its true g.
                findings.prove(Math.min(g + h, open.leastCost()));
            }
        }
    }

    private void expand(int node, int g, int h) {
        report(Step.EXPAND, state, g, h);
        int allowed = grid.legalMoves(blank) & ~(g == 0 ? 0 : 1 << (nodes.move(node) ^ 1)); // never straight back
        long sum = packing.sum(state);
        prefetch(allowed, sum);
        for (int moves = allowed; moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int cell = grid.neighbour(blank, move);
            int childH = guide.afterSlide(tiles, h, cell, blank);
            long childSum = sum + packing.sumChange(tiles[cell], cell, blank);
            packing.slide(state, tiles[cell], cell, blank, other);
            reach(other, childSum, move, g + 1, childH);
        }
        nodes.close(node);
        expanded++;
        generated += Integer.bitCount(allowed);
    }

    /** Files a child: it is new, improved in OPEN, reopened from CLOSED, or discarded. */
    private void reach(long[] board, long sum, int move, int g, int h) {
        int child = index.find(board, sum);
        if (child < 0) {
            child = index.add(board, sum, child);
            report(Step.NEW, board, g, h);
        } else if (g < nodes.g(child)) {
            report(nodes.isClosed(child) ? Step.REOPENED : Step.IMPROVED, board, g, h);
        } else {
            report(Step.DISCARDED, board, g, h);
            return;
        }
        nodes.open(child, g, move);
        open.push(child, g, h);
    }

    /** Much of the time goes on waiting for the index, so all the children's slots are asked for at once. */
    private void prefetch(int allowed, long sum) {
        int read = 0;
        for (int moves = allowed; moves != 0; moves &= moves - 1) {
            int cell = grid.neighbour(blank, Integer.numberOfTrailingZeros(moves));
            read |= index.peek(sum + packing.sumChange(tiles[cell], cell, blank));
        }
        index.keep(read);
    }

    /** Follows the parents from the board in hand. A node names its parent by the move between them. */
    private Moves pathBack() {
        Moves.Builder back = new Moves.Builder();
        for (int node = inHand(); nodes.g(node) > 0; node = inHand()) {
            int move = nodes.move(node) ^ 1;
            int cell = grid.neighbour(blank, move);
            back.add(Grid.move(move));
            packing.slide(state, tiles[cell], cell, blank, other);
            blank = packing.become(other, state, tiles, blank);
        }
        return back.build().inverse();
    }

    private int inHand() {
        return index.find(state, packing.sum(state));
    }

    /** Hands the counts to the budget, which may end the search, and returns the next stride. */
    private int settle() {
        budget.count(expanded, generated);
        expanded = 0;
        generated = 0;
        budget.spend(0, 0);
        return stride();
    }

    /** Larger boards cost more a node, so they look at the clock sooner. */
    private int stride() {
        return budget.stride() / packing.words();
    }

    private void report(Step step, long[] board, int g, int h) {
        if (observer != null) {
            observer.saw(step, Board.of(puzzle.size(), packing.unpack(board)), g, h, priority.f(g, h));
        }
    }
}
