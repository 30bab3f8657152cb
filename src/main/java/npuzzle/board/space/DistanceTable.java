package npuzzle.board.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import npuzzle.board.Board;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Size;

/**
 * Every board that can reach one small goal, nearest first, found by breadth-first search. Boards are named by their
 * places in that order.
 */
public final class DistanceTable {
    public static final int MAX_CELLS = 10;

    private final Size size;
    /** Each board's tiles, four bits a cell. */
    private final long[] boards;
    /** Indexed by a board's rank among all permutations. It holds the board's place plus one, or 0 for none. */
    private final int[] places;
    /** The place of the first board at each distance, and last the number of boards. */
    private final List<Integer> firsts = new ArrayList<>(List.of(0));

    public DistanceTable(Board goal) {
        size = goal.size();
        places = new int[IntStream.rangeClosed(1, size.cells()).reduce(1, Math::multiplyExact)];
        boards = new long[places.length / 2];
        int found = add(goal, 0);
        for (int place = 0; place < found; place++) {
            if (place == firsts.get(firsts.size() - 1)) {
                firsts.add(found);
            }
            Board board = board(place);
            for (Move move : Move.values()) {
                found = board.allows(move) ? add(board.after(move), found) : found;
            }
        }
    }

    public int maxDistance() {
        return firsts.size() - 2;
    }

    /** The place of the first board at a distance, which may be one more than the greatest. */
    public int firstAt(int distance) {
        return firsts.get(distance);
    }

    public Board board(int place) {
        int[] tiles = new int[size.cells()];
        Arrays.setAll(tiles, cell -> (int) (boards[place] >>> (4 * cell)) & 15);
        return Board.of(size, tiles);
    }

    public int placeOf(Board board) {
        return places[rank(board)] - 1;
    }

    /** A shortest path to the goal. A neighbour is one move nearer exactly when it comes earlier. */
    public Moves pathFrom(Board start) {
        Moves.Builder path = new Moves.Builder();
        for (Board board = start; placeOf(board) > 0; ) {
            for (Move move : Move.values()) {
                if (board.allows(move) && placeOf(board.after(move)) < placeOf(board)) {
                    path.add(move);
                    board = board.after(move);
                    break;
                }
            }
        }
        return path.build();
    }

    /** Adds a board if it is new, and returns the number of boards. */
    private int add(Board board, int count) {
        int rank = rank(board);
        if (places[rank] != 0) {
            return count;
        }
        for (int cell = 0; cell < size.cells(); cell++) {
            boards[count] |= (long) board.tileAt(cell) << (4 * cell);
        }
        places[rank] = count + 1;
        return count + 1;
    }

    private int rank(Board board) {
        int rank = 0;
        int unused = (1 << size.cells()) - 1;
        for (int cell = 0; cell < size.cells(); cell++) {
            int tile = 1 << board.tileAt(cell);
            rank = rank * Integer.bitCount(unused) + Integer.bitCount(unused & (tile - 1));
            unused ^= tile;
        }
        return rank;
    }
}
