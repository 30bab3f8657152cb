package npuzzle.board;

import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle with all of its rules, which is the textbook's search problem: a start, a goal test and the cost of a path.
 * The tiles may bear numbers or labels, the goal may be exact or partial, and moves may be counted in either metric or
 * differ in cost.
 *
 * <p>Every board that it takes or gives is a numbered one. {@link #text} shows such a board in the user's labels.
 */
public final class Problem {
    private final Puzzle numbered;
    private final @Nullable LoosePuzzle loose;
    private final Metric metric;

    /** As {@link Costs#table} gives it, or null if each move costs 1. */
    private final int @Nullable [] costs;

    private Problem(Puzzle numbered, @Nullable LoosePuzzle loose, Metric metric, int @Nullable [] costs) {
        if (costs != null && metric == Metric.MULTI) {
            throw new IllegalArgumentException(
                    "a push moves several tiles, so costs cannot go with the multi-tile metric");
        }
        this.numbered = numbered;
        this.loose = loose;
        this.metric = metric;
        this.costs = costs;
    }

    /** The ordinary puzzle: numbered tiles, an exact goal, and one move for each tile that slides. */
    public static Problem of(Puzzle puzzle) {
        return new Problem(puzzle, null, Metric.SINGLE, null);
    }

    /** A puzzle with labels or a partial goal. */
    public static Problem of(LoosePuzzle puzzle) {
        return new Problem(puzzle.numbered(), puzzle, Metric.SINGLE, null);
    }

    /** Throws {@link IllegalArgumentException} if that is the multi-tile metric and this problem has costs. */
    public Problem withMetric(Metric other) {
        return new Problem(numbered, loose, other, costs);
    }

    /** Throws {@link IllegalArgumentException} in the multi-tile metric, or if the costs are not for these tiles. */
    public Problem withCosts(Costs other) {
        return new Problem(
                numbered,
                loose,
                metric,
                other.table(IntStream.range(0, size().cells())
                        .mapToObj(this::labelOf)
                        .toList()));
    }

    /** The problem that is left after some moves. Throws {@link IllegalArgumentException} if one leaves the board. */
    public Problem after(Moves path) {
        LoosePuzzle left = loose == null ? null : new LoosePuzzle(loose.start().after(path), loose.goal());
        return new Problem(
                left == null ? new Puzzle(path.applyTo(start()), numbered.goal()) : left.numbered(),
                left,
                metric,
                costs);
    }

    /** Whether it was given {@link Costs}. */
    public boolean hasCosts() {
        return costs != null;
    }

    public Size size() {
        return numbered.size();
    }

    public Board start() {
        return numbered.start();
    }

    public Metric metric() {
        return metric;
    }

    /**
     * The start, and one board that meets the goal. Each path of that puzzle solves this problem. If other boards meet
     * the goal too, a shorter path may lead to one of them.
     */
    public Puzzle numbered() {
        return numbered;
    }

    /** The labels and the goal as they were given, unless this problem was made from a {@link Puzzle}. */
    public Optional<LoosePuzzle> loose() {
        return Optional.ofNullable(loose);
    }

    /** Whether any path leads from the start to a board that meets the goal. It takes no search. */
    public boolean solvable() {
        return numbered.solvable();
    }

    public boolean isGoal(Board board) {
        return board.size().equals(size()) && wrongCells(board) == 0;
    }

    /** Whether a path stays on the board and ends at the goal. */
    public boolean solvedBy(Moves path) {
        try {
            return isGoal(path.applyTo(start()));
        } catch (IllegalArgumentException leavesTheBoard) {
            return false;
        }
    }

    /** The number of moves in a path, by this problem's metric. */
    public int length(Moves path) {
        return metric.length(path);
    }

    /** What it costs to slide a tile by a move of the blank. */
    public int cost(int tile, Move move) {
        return costs == null ? 1 : costs[4 * tile + move.ordinal()];
    }

    /** What a search makes as small as it can. Without costs, that is the {@link #length} of a path from the start. */
    public long cost(Moves path) {
        if (costs == null) {
            return length(path);
        }
        int[] tiles = path.tilesMoved(start());
        long cost = 0;
        for (int i = 0; i < tiles.length; i++) {
            cost += cost(tiles[i], path.get(i));
        }
        return cost;
    }

    /**
     * A path up to the first move that meets the goal.
     *
     * @throws IllegalArgumentException if the path ends or leaves the board before that
     */
    public Moves trim(Moves path) {
        int[] tiles = start().tiles();
        int blank = start().blank();
        int length = 0;
        for (int wrong = wrongCells(start()); wrong > 0; length++) {
            int next = length < path.length() ? size().neighbour(blank, path.get(length)) : -1;
            if (next < 0) {
                throw new IllegalArgumentException("the path does not reach the goal");
            }
            int tile = tiles[next];
            wrong += wrong(blank, tile) + wrong(next, 0) - wrong(blank, 0) - wrong(next, tile);
            tiles[blank] = tile;
            blank = next;
        }
        return length == path.length() ? path : path.slice(0, length);
    }

    /** The label of a tile, or its number if there are no labels. Tile 0 is the blank. */
    public String labelOf(int tile) {
        return loose == null ? Integer.toString(tile) : loose.start().labelOf(tile);
    }

    /** A board on one line, in the user's labels. Boards that differ only in alike tiles have the same text. */
    public String text(Board board) {
        return loose == null
                ? board.toString()
                : loose.start().rearranged(board).toString();
    }

    /** The goal on one line, with a star for each cell that it leaves open. */
    public String goalText() {
        return loose == null ? numbered.goal().toString() : loose.goal().toString();
    }

    @Override
    public String toString() {
        return text(start()) + " to " + goalText();
    }

    private int wrongCells(Board board) {
        int count = 0;
        for (int cell = 0; cell < size().cells(); cell++) {
            count += wrong(cell, board.tileAt(cell));
        }
        return count;
    }

    /** Gives 1 if the goal does not allow a tile in a cell, and otherwise 0. */
    private int wrong(int cell, int tile) {
        boolean allowed = loose == null
                ? numbered.goal().tileAt(cell) == tile
                : loose.goal().allows(cell, loose.start().labelOf(tile));
        return allowed ? 0 : 1;
    }
}
