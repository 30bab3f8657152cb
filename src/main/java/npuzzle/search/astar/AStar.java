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
        index = new NodeIndex(nodes, memory);
        open = new OpenList(priority, memory);
        tiles = puzzle.start().tiles();
        state = packing.pack(tiles);
    }

    /** Searches a solvable puzzle. Only an admissible guide proves a bound. */
    public void search(boolean admissible, Findings findings) {
        long[] goal = packing.pack(puzzle.goal().tiles());
        int g = 0;
        int h = guide.estimate(tiles);
        findings.estimated(h);
        try (memory) {
            open.push(index.add(state), g, h);
            for (int stride = stride(); ; ) {
                g = open.best().g;
                h = open.best().h;
                int node = open.pop();
                if (nodes.g(node) != g) {
                    continue; // a cheaper path has pushed it again since
                }
                nodes.read(node, state);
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
        int blank = packing.unpack(state, tiles);
        report(Step.EXPAND, g, h);
        nodes.close(node);
        expanded++;
        int straightBack = g == 0 ? 0 : 1 << (nodes.move(node) ^ 1);
        for (int moves = grid.legalMoves(blank) & ~straightBack; moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int cell = grid.neighbour(blank, move);
            slide(cell, blank);
            reach(move, g + 1, guide.afterSlide(tiles, h, cell, blank));
            slide(blank, cell);
        }
    }

    /** Files the child in hand: it is new, improved in OPEN, reopened from CLOSED, or discarded. */
    private void reach(int move, int g, int h) {
        generated++;
        int child = index.find(state);
        if (child == NodeIndex.ABSENT) {
            child = index.add(state);
            report(Step.NEW, g, h);
        } else if (g < nodes.g(child)) {
            report(nodes.isClosed(child) ? Step.REOPENED : Step.IMPROVED, g, h);
        } else {
            report(Step.DISCARDED, g, h);
            return;
        }
        nodes.open(child, g, move);
        open.push(child, g, h);
    }

    /** Follows the parents from the board in hand. A node names its parent by the move between them. */
    private Moves pathBack() {
        Moves.Builder back = new Moves.Builder();
        int blank = packing.unpack(state, tiles);
        for (int node = index.find(state); nodes.g(node) > 0; node = index.find(state)) {
            int move = nodes.move(node) ^ 1;
            int cell = grid.neighbour(blank, move);
            back.add(Grid.move(move));
            slide(cell, blank);
            blank = cell;
        }
        return back.build().inverse();
    }

    private void slide(int from, int to) {
        packing.slide(state, tiles[from], from, to);
        tiles[to] = tiles[from];
        tiles[from] = 0;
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

    private void report(Step step, int g, int h) {
        if (observer != null) {
            observer.saw(step, Board.of(puzzle.size(), tiles), g, h, priority.f(g, h));
        }
    }
}
