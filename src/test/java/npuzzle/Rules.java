package npuzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import npuzzle.board.LabelledBoard;
import npuzzle.board.LooseGoal;
import npuzzle.board.LoosePuzzle;
import npuzzle.board.Metric;
import npuzzle.board.Problem;
import npuzzle.board.Size;

/**
 * Any mix of rules, written out the slow way, and Dijkstra's algorithm over it. It shares no code with the product. A
 * board is a string with a character a cell, and _ for the blank.
 *
 * @param cost what it costs to slide a tile, by its character and the letter of the blank's move
 */
public record Rules(int width, String goal, boolean pushes, ToIntBiFunction<Character, Character> cost) {
    /** The least cost of a path, and how many paths have it. */
    public record Cheapest(long cost, long paths) {}

    private record Reached(long cost, String board) {}

    /** Each move of the metric costs 1. */
    public Rules(int width, String goal, boolean pushes) {
        this(width, goal, pushes, (tile, move) -> 1);
    }

    /** The product's form of these rules, but for their costs. */
    public Problem problem(String start) {
        Size size = new Size(width, start.length() / width);
        LoosePuzzle puzzle =
                new LoosePuzzle(LabelledBoard.of(size, cells(start), "_"), new LooseGoal(size, cells(goal)));
        return Problem.of(puzzle).withMetric(pushes ? Metric.MULTI : Metric.SINGLE);
    }

    /** Some board that the blank reaches in a walk which never meets a board twice. */
    public String walk(String from, int moves, Random random) {
        Set<String> seen = new HashSet<>(Set.of(from));
        String board = from;
        for (int tries = 0; seen.size() <= moves && tries < 10 * moves; tries++) {
            String next = RulesOracle.replay(width, board, String.valueOf("UDLR".charAt(random.nextInt(4))));
            board = next != null && seen.add(next) ? next : board;
        }
        return board;
    }

    /** What a path costs. It fails unless the path meets the goal at its last move and at no other. */
    public long price(String start, String moves) {
        long price = 0;
        String board = start;
        for (int i = 0; i < moves.length(); i++) {
            assertThat(RulesOracle.meets(board, goal))
                    .as("%s meets the goal early from %s", moves, start)
                    .isFalse();
            String next = RulesOracle.replay(width, board, moves.substring(i, i + 1));
            boolean samePush = pushes && i > 0 && moves.charAt(i) == moves.charAt(i - 1);
            price += samePush ? 0 : cost.applyAsInt(next.charAt(board.indexOf('_')), moves.charAt(i));
            board = next;
        }
        assertThat(RulesOracle.meets(board, goal))
                .as("%s solves %s", moves, start)
                .isTrue();
        return price;
    }

    /** The start must be solvable. */
    public Cheapest cheapest(String start) {
        Map<String, Cheapest> known = new HashMap<>(Map.of(start, new Cheapest(0, 1)));
        Queue<Reached> queue = new PriorityQueue<>(Comparator.comparingLong(Reached::cost));
        queue.add(new Reached(0, start));
        Cheapest best = new Cheapest(Long.MAX_VALUE, 0);
        while (!queue.isEmpty() && queue.peek().cost() <= best.cost()) {
            Reached from = queue.remove();
            Cheapest here = known.get(from.board());
            if (from.cost() == here.cost() && RulesOracle.meets(from.board(), goal)) {
                best = new Cheapest(here.cost(), best.paths() + here.paths());
            } else if (from.cost() == here.cost()) {
                for (Reached to : steps(from)) {
                    Cheapest there = known.getOrDefault(to.board(), new Cheapest(Long.MAX_VALUE, 0));
                    if (to.cost() < there.cost()) {
                        known.put(to.board(), new Cheapest(to.cost(), here.paths()));
                        queue.add(to);
                    } else if (to.cost() == there.cost()) {
                        known.put(to.board(), new Cheapest(to.cost(), there.paths() + here.paths()));
                    }
                }
            }
        }
        return best;
    }

    private List<Reached> steps(Reached from) {
        List<Reached> steps = new ArrayList<>();
        for (String move : List.of("U", "D", "L", "R")) {
            for (String next = RulesOracle.replay(width, from.board(), move); next != null; ) {
                char tile = next.charAt(from.board().indexOf('_'));
                steps.add(new Reached(from.cost() + cost.applyAsInt(tile, move.charAt(0)), next));
                next = pushes && !RulesOracle.meets(next, goal) ? RulesOracle.replay(width, next, move) : null;
            }
        }
        return steps;
    }

    private static List<String> cells(String letters) {
        return letters.chars().mapToObj(Character::toString).toList();
    }
}
