package npuzzle;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import npuzzle.board.Board;
import npuzzle.board.Size;

/** The slow and obvious answers that the tests hold the product against. It shares no search code with it. */
public final class Oracle {
    private static final Map<Board, Map<Board, Integer>> KNOWN = new ConcurrentHashMap<>();

    private Oracle() {}

    /** Every board that can reach a small goal, nearest first, with its distance. */
    public static Map<Board, Integer> distances(Board goal) {
        return KNOWN.computeIfAbsent(goal, unused -> distances(goal, Integer.MAX_VALUE));
    }

    /** The same for the boards within some moves. */
    public static Map<Board, Integer> distances(Board goal, int radius) {
        Map<Board, Integer> distances = new LinkedHashMap<>(Map.of(goal, 0));
        for (Queue<Board> queue = new ArrayDeque<>(List.of(goal)); !queue.isEmpty(); ) {
            Board board = queue.remove();
            int further = distances.get(board) + 1;
            for (Board next : further > radius ? List.<Board>of() : neighbours(board)) {
                if (distances.putIfAbsent(next, further) == null) {
                    queue.add(next);
                }
            }
        }
        return distances;
    }

    /** Some of those boards, by a fixed seed. */
    public static List<Board> sample(Board goal, int count) {
        List<Board> boards = new ArrayList<>(distances(goal).keySet());
        Collections.shuffle(boards, new Random(1));
        return boards.subList(0, Math.min(count, boards.size()));
    }

    public static List<Board> neighbours(Board board) {
        return "UDLR"
                .chars()
                .mapToObj(letter -> replay(board, Character.toString(letter)))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Where the blank's moves lead, or null if one leaves the board. */
    public static Board replay(Board start, String letters) {
        int width = start.size().width();
        int[] tiles = start.tiles();
        int x = start.blank() % width;
        int y = start.blank() / width;
        for (int i = 0; i < letters.length(); i++) {
            int from = y * width + x;
            char letter = letters.charAt(i);
            x += letter == 'R' ? 1 : letter == 'L' ? -1 : 0;
            y += letter == 'D' ? 1 : letter == 'U' ? -1 : 0;
            if (x < 0 || x >= width || y < 0 || y >= start.size().height()) {
                return null;
            }
            tiles[from] = tiles[y * width + x];
            tiles[y * width + x] = 0;
        }
        return Board.of(start.size(), tiles);
    }

    public static int manhattan(Board board, Board goal) {
        int width = board.size().width();
        int[] cells = board.cells();
        int[] goals = goal.cells();
        return IntStream.range(1, cells.length)
                .map(tile -> Math.abs(cells[tile] / width - goals[tile] / width)
                        + Math.abs(cells[tile] % width - goals[tile] % width))
                .sum();
    }

    /** Any arrangement of the tiles. */
    public static Board shuffled(Size size, Random random) {
        List<Integer> tiles = IntStream.range(0, size.cells()).boxed().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(tiles, random);
        return Board.of(size, tiles.stream().mapToInt(tile -> tile).toArray());
    }
}
