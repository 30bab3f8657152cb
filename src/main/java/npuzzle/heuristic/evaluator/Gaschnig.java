package npuzzle.heuristic.evaluator;

import java.util.Arrays;
import npuzzle.board.Board;

/**
 * The moves that would be needed if any tile could jump into the blank. Misplaced tiles form cycles, each tile in the
 * next one's goal cell. Every such tile jumps once, and a cycle that lacks the blank takes one jump more to let it in.
 */
public final class Gaschnig implements Evaluator {
    private final int[] goals;
    private final boolean[] counted;

    public Gaschnig(Board goal) {
        goals = goal.cells();
        counted = new boolean[goals.length];
    }

    @Override
    public int estimate(int[] tiles) {
        Arrays.fill(counted, false);
        int jumps = 0;
        for (int first = 0; first < tiles.length; first++) {
            int length = 0;
            boolean holdsBlank = false;
            for (int cell = first; !counted[cell]; cell = goals[tiles[cell]]) {
                counted[cell] = true;
                holdsBlank |= tiles[cell] == 0;
                length++;
            }
            if (length > 1) {
                jumps += holdsBlank ? length - 1 : length + 1;
            }
        }
        return jumps;
    }
}
