package npuzzle.board;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * Chooses a goal cell for each tile of a loose puzzle. The choice keeps tiles near to where they are, and is solvable
 * if any choice is.
 *
 * <p>Two tiles may exchange goal cells if they are alike, or if the goal leaves both cells open. Such exchanges lead
 * from any choice to any other, and exchanging two tiles turns unsolvable into solvable. So if no single exchange
 * helps, all that is left to choose is which of two cells the blank ends in, and both have been tried.
 */
final class Assignment {
    /** A tile is tried against only so many others, which on the widest board are those of the next three rows. */
    private static final int MOST_PARTNERS = 3 * Size.MAX_SIDE;

    private static final int MOST_ROUNDS = 8;

    private final LoosePuzzle loose;
    private final Size size;

    /** For the tile in each cell of the start, its goal cell. */
    private final int[] goals;

    /** The start's cells by their label. */
    private final Map<String, List<Integer>> alike = new LinkedHashMap<>();

    Assignment(LoosePuzzle loose) {
        this.loose = loose;
        size = loose.size();
        goals = new int[size.cells()];
        List<String> start = loose.start().cells();
        for (int cell = 0; cell < goals.length; cell++) {
            alike.computeIfAbsent(start.get(cell), unused -> new ArrayList<>()).add(cell);
        }
        deal(start, loose.goal().cells());
    }

    Puzzle puzzle() {
        for (int round = 0; round < MOST_ROUNDS && shorten(); ) {
            round++;
        }
        if (!current().solvable()) {
            mendParity();
        }
        return current();
    }

    /** A tile that the goal wants where it is stays there. The others take what is left, in order. */
    private void deal(List<String> start, List<String> goal) {
        Map<String, Queue<Integer>> vacant = new LinkedHashMap<>();
        Arrays.fill(goals, -1);
        for (int cell = 0; cell < goals.length; cell++) {
            if (goal.get(cell).equals(start.get(cell))) {
                goals[cell] = cell;
            } else {
                vacant.computeIfAbsent(goal.get(cell), unused -> new ArrayDeque<>())
                        .add(cell);
            }
        }
        Queue<Integer> open = vacant.getOrDefault(LooseGoal.ANY, new ArrayDeque<>());
        for (int cell = 0; cell < goals.length; cell++) {
            if (goals[cell] < 0) {
                Queue<Integer> own = vacant.get(start.get(cell));
                goals[cell] = own == null || own.isEmpty() ? open.remove() : own.remove();
            }
        }
    }

    /** Makes the exchanges that bring goal cells nearer, and says whether there were any. */
    private boolean shorten() {
        boolean[] changed = {false};
        forEachExchange((a, b) -> {
            if (extraCost(a, b) < 0) {
                exchange(a, b);
                changed[0] = true;
            }
        });
        return changed[0];
    }

    /** Makes the cheapest exchange that changes the parity. One with the blank does so only over an even distance. */
    private void mendParity() {
        int blank = loose.start().numbered().blank();
        int[] best = {blank, blank, Integer.MAX_VALUE};
        forEachExchange((a, b) -> {
            boolean mends = (a != blank && b != blank) || size.distance(goals[a], goals[b]) % 2 == 0;
            if (mends && extraCost(a, b) < best[2]) {
                best[0] = a;
                best[1] = b;
                best[2] = extraCost(a, b);
            }
        });
        exchange(best[0], best[1]);
    }

    private interface Exchange {
        void consider(int a, int b);
    }

    private void forEachExchange(Exchange exchange) {
        for (List<Integer> cells : alike.values()) {
            forEachPair(cells, exchange);
        }
        List<Integer> unbound = new ArrayList<>();
        for (int cell = 0; cell < goals.length; cell++) {
            if (loose.goal().cells().get(goals[cell]).equals(LooseGoal.ANY)) {
                unbound.add(cell);
            }
        }
        forEachPair(unbound, exchange);
    }

    private static void forEachPair(List<Integer> cells, Exchange exchange) {
        for (int i = 0; i < cells.size(); i++) {
            for (int j = i + 1; j < Math.min(cells.size(), i + MOST_PARTNERS); j++) {
                exchange.consider(cells.get(i), cells.get(j));
            }
        }
    }

    private void exchange(int a, int b) {
        int goalCell = goals[a];
        goals[a] = goals[b];
        goals[b] = goalCell;
    }

    private int extraCost(int a, int b) {
        return cost(a, goals[b]) + cost(b, goals[a]) - cost(a, goals[a]) - cost(b, goals[b]);
    }

    /**
     * The square of the distance, because shifting many tiles by one cell is far cheaper than carrying one far. The
     * blank costs nothing.
     */
    private int cost(int cell, int goalCell) {
        int down = size.row(cell) - size.row(goalCell);
        int across = size.column(cell) - size.column(goalCell);
        return cell == loose.start().numbered().blank() ? 0 : down * down + across * across;
    }

    private Puzzle current() {
        Board start = loose.start().numbered();
        int[] goal = new int[goals.length];
        for (int cell = 0; cell < goals.length; cell++) {
            goal[goals[cell]] = start.tileAt(cell);
        }
        return new Puzzle(start, Board.of(size, goal));
    }
}
