package npuzzle.board.space;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import npuzzle.board.Board;
import npuzzle.board.LooseGoal;
import npuzzle.board.LoosePuzzle;
import npuzzle.board.Metric;
import npuzzle.board.Move;
import npuzzle.board.Problem;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a solvable problem, as numbers. A cell holds a <em>kind</em> of tile. Tiles that are alike have one
 * kind, which is the least of their numbers, and the blank is kind 0. In the ordinary puzzle each tile is a kind of its
 * own.
 */
public final class StateSpace {
    /** In a goal, a cell that may hold anything. */
    public static final int ANY = -1;

    /** How far a {@link #cropped} board reaches beyond the wrong cells. */
    private static final int MARGIN = 3;

    private final Size size;
    private final int[] start;
    private final int[] goal;
    private final @Nullable Board onlyGoal;
    private final boolean pushes;

    /** By kind and direction, or null if each step costs 1. */
    private final int @Nullable [] costs;

    private StateSpace(
            Size size, int[] start, int[] goal, @Nullable Board onlyGoal, boolean pushes, int @Nullable [] costs) {
        this.costs = costs;
        this.size = size;
        this.start = start;
        this.goal = goal;
        this.onlyGoal = onlyGoal;
        this.pushes = pushes;
    }

    /**
     * Where the start can reach only one board that meets the goal, the tiles are told apart and that board is the
     * goal.
     */
    public static StateSpace of(Problem problem) {
        boolean pushes = problem.metric() == Metric.MULTI;
        int[] costs = problem.hasCosts() ? costs(problem) : null;
        if (problem.loose().isPresent()) {
            StateSpace byLabel = byLabel(problem.loose().get(), pushes, costs);
            if (!byLabel.reachesOneNumberedGoal()) {
                return byLabel;
            }
        }
        Board goal = problem.numbered().goal();
        return new StateSpace(problem.size(), problem.start().tiles(), goal.tiles(), goal, pushes, costs);
    }

    private static int[] costs(Problem problem) {
        Move[] moves = Move.values();
        return IntStream.range(0, 4 * problem.size().cells())
                .map(i -> problem.cost(i / 4, moves[i % 4]))
                .toArray();
    }

    private static StateSpace byLabel(LoosePuzzle puzzle, boolean pushes, int @Nullable [] costs) {
        Map<String, Integer> kinds = new HashMap<>();
        for (int tile = 0; tile < puzzle.size().cells(); tile++) {
            kinds.putIfAbsent(puzzle.start().labelOf(tile), tile);
        }
        int[] start = puzzle.start().cells().stream()
                .mapToInt(label -> kinds.getOrDefault(label, ANY))
                .toArray();
        int[] goal = puzzle.goal().cells().stream()
                .mapToInt(label -> label.equals(LooseGoal.ANY) ? ANY : kinds.getOrDefault(label, ANY))
                .toArray();
        return new StateSpace(puzzle.size(), start, goal, null, pushes, costs);
    }

    /**
     * The same with one kind for all tiles that the goal does not name and that cost alike. It has far fewer states.
     */
    public StateSpace merged() {
        int[] wanted = counts(goal);
        Map<Integer, Integer> unnamedByCost = new HashMap<>();
        int[] merged = new int[start.length];
        for (int kind : IntStream.of(start).filter(kind -> kind != 0).sorted().toArray()) {
            merged[kind] = wanted[kind] > 0 ? kind : unnamedByCost.computeIfAbsent(leastCost(kind), unused -> kind);
        }
        return new StateSpace(
                size, IntStream.of(start).map(kind -> merged[kind]).toArray(), goal, onlyGoal, pushes, costs);
    }

    /** The same tiles and goal, where each step slides one tile and costs 1. */
    public StateSpace inSlides() {
        return new StateSpace(size, start, goal, onlyGoal, false, null);
    }

    /**
     * The {@link #merged} space of a rectangle round the blank and all wrong cells. Each of its paths is one of this
     * space. Where that rectangle might have no path, it is the whole board.
     */
    public StateSpace cropped() {
        IntPredicate wrong = cell -> start[cell] == 0 || (goal[cell] != ANY && goal[cell] != start[cell]);
        int[] rows = span(wrong, size::row, size.height());
        int[] columns = span(wrong, size::column, size.width());
        int[] cells = IntStream.of(rows)
                .flatMap(row -> IntStream.of(columns).map(column -> row * size.width() + column))
                .toArray();
        int[] kinds =
                IntStream.of(cells).map(cell -> start[cell]).distinct().sorted().toArray();
        int[] wanted = IntStream.of(cells).map(cell -> goal[cell]).toArray();
        if (IntStream.of(wanted).anyMatch(kind -> kind != ANY && Arrays.binarySearch(kinds, kind) < 0)) {
            return merged();
        }
        int[] all = costs;
        StateSpace part = new StateSpace(
                        new Size(columns.length, rows.length),
                        IntStream.of(cells)
                                .map(cell -> Arrays.binarySearch(kinds, start[cell]))
                                .toArray(),
                        IntStream.of(wanted)
                                .map(kind -> kind == ANY ? ANY : Arrays.binarySearch(kinds, kind))
                                .toArray(),
                        null,
                        pushes,
                        all == null
                                ? null
                                : IntStream.of(kinds)
                                        .flatMap(kind -> Arrays.stream(all, 4 * kind, 4 * kind + 4))
                                        .toArray())
                .merged();
        return part.isSureToBeSolvable() ? part : merged();
    }

    /** The rows or columns from the first to the last that holds certain cells, with a margin. */
    private int[] span(IntPredicate cells, IntUnaryOperator lineOf, int lines) {
        IntSummaryStatistics held =
                IntStream.range(0, start.length).filter(cells).map(lineOf).summaryStatistics();
        return IntStream.range(Math.max(0, held.getMin() - MARGIN), Math.min(lines, held.getMax() + MARGIN + 1))
                .toArray();
    }

    /** It has the tiles that the goal wants, and two alike ones, whose exchange mends any parity. */
    private boolean isSureToBeSolvable() {
        int[] tiles = counts(start);
        int[] wanted = counts(goal);
        return IntStream.range(0, tiles.length).allMatch(kind -> tiles[kind] >= wanted[kind])
                && IntStream.of(tiles).anyMatch(count -> count > 1);
    }

    /**
     * The space that leads from the goal back to the start, for a search that takes no notice of costs. It is null for
     * a partial goal.
     */
    public @Nullable StateSpace reversed() {
        return IntStream.of(goal).anyMatch(kind -> kind == ANY)
                ? null
                : new StateSpace(size, goal, start, null, pushes, null);
    }

    public Size size() {
        return size;
    }

    /** A new state, at the start. */
    public State start() {
        return new State(this, start.clone());
    }

    /** A new array of the kind that the goal wants in each cell, or {@link #ANY}. */
    public int[] goal() {
        return goal.clone();
    }

    /** The goal, if it is one board of distinct tiles. */
    public @Nullable Board onlyGoal() {
        return onlyGoal;
    }

    /** Whether a step may push several tiles. */
    public boolean pushes() {
        return pushes;
    }

    /** The most tiles that one step moves. */
    public int longestStep() {
        return pushes ? Math.max(size.width(), size.height()) - 1 : 1;
    }

    /** Whether each step slides one tile and costs 1. */
    public boolean countsSlides() {
        return !pushes && costs == null;
    }

    public boolean hasCosts() {
        return costs != null;
    }

    /** Whether these are the rules of the ordinary puzzle, for which every engine and heuristic is made. */
    public boolean isOrdinary() {
        return onlyGoal != null && countsSlides();
    }

    /** What a step costs, by the first tile that it moves and by its {@link Step#direction}. */
    public int cost(int kind, int direction) {
        return costs == null ? 1 : costs[4 * kind + direction];
    }

    /** The cost of a tile's cheapest move. */
    public int leastCost(int kind) {
        return Math.min(Math.min(cost(kind, 0), cost(kind, 1)), Math.min(cost(kind, 2), cost(kind, 3)));
    }

    /** The cost of the cheapest step of all. */
    public int leastCost() {
        int least = Integer.MAX_VALUE;
        for (int kind : start) {
            least = kind == 0 ? least : Math.min(least, leastCost(kind));
        }
        return least;
    }

    public boolean isGoal(int[] tiles) {
        for (int cell = 0; cell < goal.length; cell++) {
            if (goal[cell] != tiles[cell] && goal[cell] != ANY) {
                return false;
            }
        }
        return true;
    }

    /** The cell in which the goal wants the blank, or -1 if it may be anywhere. */
    public int goalBlank() {
        return cellOfBlank(goal);
    }

    /** How many tiles there are of each kind. */
    public int[] tilesByKind() {
        return counts(start);
    }

    /** How many different boards these tiles make, whether the start can reach them or not. */
    public double boards() {
        double boards = 1;
        int placed = 0;
        for (int count : tilesByKind()) {
            for (int i = 1; i <= count; i++) {
                boards = boards * ++placed / i;
            }
        }
        return boards;
    }

    /**
     * A state as a numbered board, on which alike tiles count up along the rows. It is not for a {@link #merged} space.
     */
    public Board board(int[] tiles) {
        int[] seen = new int[tiles.length];
        int[] numbers = new int[tiles.length];
        for (int cell = 0; cell < tiles.length; cell++) {
            numbers[cell] = tiles[cell] + seen[tiles[cell]]++;
        }
        return Board.of(size, numbers);
    }

    static int cellOfBlank(int[] tiles) {
        int cell = tiles.length - 1;
        while (cell >= 0 && tiles[cell] != 0) {
            cell--;
        }
        return cell;
    }

    /** Of two numbered boards that differ by an exchange of two tiles, the start can reach exactly one. */
    private boolean reachesOneNumberedGoal() {
        int[] tiles = counts(start);
        int[] wanted = counts(goal);
        int open = 0;
        double numberedGoals = 1;
        for (int kind = 0; kind < tiles.length; kind++) {
            for (int left = tiles[kind]; left > 0; left--) {
                numberedGoals *= tiles[kind] - left < wanted[kind] ? left : ++open;
            }
        }
        return numberedGoals == 1 || (numberedGoals == 2 && (open < 2 || wanted[0] == 1));
    }

    private static int[] counts(int[] cells) {
        int[] counts = new int[cells.length];
        for (int kind : cells) {
            if (kind != ANY) {
                counts[kind]++;
            }
        }
        return counts;
    }
}
