package npuzzle.search.ids;

import java.util.Arrays;
import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.search.Budget;
import npuzzle.search.Grid;
import npuzzle.search.Observer;
import npuzzle.search.SearchContext;
import org.jspecify.annotations.Nullable;

/** One recursive search of the tree of paths, down to a limit. */
final class DepthLimited {
    private final Budget budget;
    private final @Nullable Observer observer;
    private final Size size;
    private final List<Move> order;
    private final Grid grid;
    private final int[] tiles;
    private final int[] goal;
    private final int startBlank;
    private final int goalBlank;
    private final int limit;

    /** The moves that undo the path, which are collected as the recursion returns. */
    private final Moves.Builder back = new Moves.Builder();

    // Work that the budget has not been told of.
    private int expanded;
    private int generated;
    private int stride;

    DepthLimited(SearchContext context, int limit) {
        Puzzle puzzle = context.puzzle();
        budget = context.budget();
        observer = context.observer();
        size = puzzle.size();
        order = context.options().order();
        grid = new Grid(puzzle.size(), order);
        tiles = puzzle.start().tiles();
        goal = puzzle.goal().tiles();
        startBlank = puzzle.start().blank();
        goalBlank = puzzle.goal().blank();
        this.limit = limit;
    }

    @Nullable
    Moves search() {
        try {
            return visit(startBlank, -1, 0) ? back.build().inverse() : null;
        } finally {
            budget.count(expanded, generated);
        }
    }

    private boolean visit(int blank, int cameFrom, int depth) {
        if (blank == goalBlank && Arrays.equals(tiles, goal)) {
            return true;
        }
        if (depth == limit) {
            return false;
        }
        countExpansion();
        report(Observer.Step.EXPAND, depth);
        for (int move = 0; move < 4; move++) {
            int cell = grid.neighbour(blank, move);
            if (cell >= 0 && cell != cameFrom) {
                generated++;
                slide(cell, blank);
                report(Observer.Step.NEW, depth + 1);
                if (visit(cell, blank, depth + 1)) {
                    back.add(order.get(move).opposite());
                    return true;
                }
                slide(blank, cell);
            }
        }
        return false;
    }

    private void slide(int from, int to) {
        tiles[to] = tiles[from];
        tiles[from] = 0;
    }

    private void report(Observer.Step step, int depth) {
        if (observer != null) {
            observer.saw(step, Board.of(size, tiles), depth, 0, depth);
        }
    }

    private void countExpansion() {
        if (generated >= stride) {
            budget.count(expanded, generated);
            expanded = 0;
            generated = 0;
            budget.spend(0, 0);
            stride = budget.stride();
        }
        expanded++;
    }
}
