package npuzzle;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import npuzzle.board.Board;

/** Breadth-first search under the other rules. A loose board is a string with a letter a cell, and _ for the blank. */
public final class RulesOracle {
    private static final Map<String, Set<String>> ARRANGEMENTS = new ConcurrentHashMap<>();

    private RulesOracle() {}

    /** Every board within some multi-tile moves of a goal, with its distance. */
    public static Map<Board, Integer> multiTileDistances(Board goal, int radius) {
        return distances(List.of(goal), radius, board -> {
            List<Board> pushed = new ArrayList<>();
            for (String move : List.of("U", "D", "L", "R")) {
                for (Board next = Oracle.replay(board, move); next != null; next = Oracle.replay(next, move)) {
                    pushed.add(next);
                }
            }
            return pushed;
        });
    }

    /** Every board of some tiles that can meet a goal, with its distance. */
    public static Map<String, Integer> looseDistances(int width, String tiles, String goal) {
        return distances(
                arrangements(tiles).stream().filter(board -> meets(board, goal)).toList(),
                Integer.MAX_VALUE,
                board -> "UDLR"
                        .chars()
                        .mapToObj(move -> replay(width, board, Character.toString(move)))
                        .filter(next -> next != null)
                        .toList());
    }

    /** In the dictionary's order. */
    public static Set<String> arrangements(String tiles) {
        return ARRANGEMENTS.computeIfAbsent(tiles, unused -> {
            Set<String> all = new TreeSet<>();
            arrange("", tiles, all);
            return all;
        });
    }

    private static void arrange(String placed, String left, Set<String> all) {
        if (left.isEmpty()) {
            all.add(placed);
        }
        for (int i = 0; i < left.length(); i++) {
            if (left.indexOf(left.charAt(i)) == i) {
                arrange(placed + left.charAt(i), left.substring(0, i) + left.substring(i + 1), all);
            }
        }
    }

    public static boolean meets(String board, String goal) {
        return IntStream.range(0, goal.length())
                .allMatch(cell -> goal.charAt(cell) == '*' || goal.charAt(cell) == board.charAt(cell));
    }

    /** Where the blank's moves lead, or null if one leaves the board. */
    public static String replay(int width, String board, String moves) {
        char[] cells = board.toCharArray();
        int blank = board.indexOf('_');
        for (int i = 0; i < moves.length(); i++) {
            char move = moves.charAt(i);
            int x = blank % width + (move == 'R' ? 1 : move == 'L' ? -1 : 0);
            int y = blank / width + (move == 'D' ? 1 : move == 'U' ? -1 : 0);
            if (x < 0 || x >= width || y < 0 || y >= cells.length / width) {
                return null;
            }
            cells[blank] = cells[y * width + x];
            blank = y * width + x;
            cells[blank] = '_';
        }
        return new String(cells);
    }

    private static <B> Map<B, Integer> distances(Collection<B> goals, int radius, Function<B, List<B>> neighbours) {
        Map<B, Integer> distances = new LinkedHashMap<>();
        goals.forEach(goal -> distances.put(goal, 0));
        for (Queue<B> queue = new ArrayDeque<>(goals); !queue.isEmpty(); ) {
            B board = queue.remove();
            int further = distances.get(board) + 1;
            for (B next : further > radius ? List.<B>of() : neighbours.apply(board)) {
                if (distances.putIfAbsent(next, further) == null) {
                    queue.add(next);
                }
            }
        }
        return distances;
    }
}
