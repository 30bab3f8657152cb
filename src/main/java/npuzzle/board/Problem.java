package npuzzle.board;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle with all of its rules, which is the textbook's search problem: a start, a goal test and the cost of a path.
 * The tiles may bear numbers or labels, the goal may be exact or partial, and moves may be counted in either metric.
 *
 * <p>Every board that it takes or gives is a numbered one. {@link #text} shows such a board in the user's labels.
 */
public final class Problem {
    private final Puzzle numbered;
    private final @Nullable LoosePuzzle loose;
    private final Metric metric;

    private Problem(Puzzle numbered, @Nullable LoosePuzzle loose, Metric metric) {
        this.numbered = numbered;
        this.loose = loose;
        this.metric = metric;
    }

    /** The ordinary puzzle: numbered tiles, an exact goal, and one move for each tile that slides. */
    public static Problem of(Puzzle puzzle) {
        return new Problem(puzzle, null, Metric.SINGLE);
    }

    /** A puzzle with labels or a partial goal. */
    public static Problem of(LoosePuzzle puzzle) {
        return new Problem(puzzle.numbered(), puzzle, Metric.SINGLE);
    }

    public Problem withMetric(Metric other) {
        return new Problem(numbered, loose, other);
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
        return board.size().equals(size()) && wrongCells(board.tiles()) == 0;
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

    /** What a search makes as small as it can. Each move of the metric costs 1. */
    public long cost(Moves path) {
        return length(path);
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
        for (int wrong = wrongCells(tiles); wrong > 0; length++) {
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

    private int wrongCells(int[] tiles) {
        int count = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            count += wrong(cell, tiles[cell]);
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
