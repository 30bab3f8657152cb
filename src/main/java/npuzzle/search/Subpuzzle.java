package npuzzle.search;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import npuzzle.board.Board;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;

/** Cuts a rectangle out of a puzzle whose other cells need no change. A path for the part is a path for the whole. */
public final class Subpuzzle {
    private Subpuzzle() {}

    /**
     * The part as a puzzle, with its tiles renumbered.
     *
     * @param cells the rectangle's cells on the whole board, along its rows
     * @param start the tile in each cell of the whole board
     * @param goal the tile that belongs there
     * @param blank which of those tiles is the blank
     */
    public static Puzzle of(int[] cells, Size size, IntUnaryOperator start, IntUnaryOperator goal, int blank) {
        Map<Integer, Integer> numbers = new HashMap<>(Map.of(blank, 0));
        int[] goalTiles = new int[cells.length];
        int[] startTiles = new int[cells.length];
        for (int i = 0; i < cells.length; i++) {
            goalTiles[i] = numbers.computeIfAbsent(goal.applyAsInt(cells[i]), unused -> numbers.size());
            startTiles[i] = numbers.computeIfAbsent(start.applyAsInt(cells[i]), unused -> numbers.size());
        }
        return new Puzzle(Board.of(size, startTiles), Board.of(size, goalTiles));
    }
}
