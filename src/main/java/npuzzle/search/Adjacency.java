package npuzzle.search;

import java.util.List;
import npuzzle.board.Move;
import npuzzle.board.Size;

/** A board's geometry for inner loops, in which a move is a number from 0 to 3. */
public final class Adjacency {
    private static final Move[] MOVES = Move.values();

    private final int[] neighbours;
    private final int[] legalMoves;

    /** A move is its ordinal, and {@code move ^ 1} undoes it. */
    public Adjacency(Size size) {
        this(size, List.of(MOVES));
    }

    /** A move is its index in a list. */
    public Adjacency(Size size, List<Move> moves) {
        neighbours = new int[4 * size.cells()];
        legalMoves = new int[size.cells()];
        for (int cell = 0; cell < size.cells(); cell++) {
            for (int move = 0; move < 4; move++) {
                neighbours[4 * cell + move] = size.neighbour(cell, moves.get(move));
                legalMoves[cell] |= neighbours[4 * cell + move] < 0 ? 0 : 1 << move;
            }
        }
    }

    public static Move move(int ordinal) {
        return MOVES[ordinal];
    }

    /** The cell that a move leads to, or -1. */
    public int neighbour(int cell, int move) {
        return neighbours[4 * cell + move];
    }

    /** A bit for each move that stays on the board. */
    public int legalMoves(int cell) {
        return legalMoves[cell];
    }
}
