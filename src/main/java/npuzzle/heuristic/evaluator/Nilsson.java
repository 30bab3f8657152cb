package npuzzle.heuristic.evaluator;

import npuzzle.board.Board;
import npuzzle.board.Size;
import npuzzle.feedback.BadRequest;

/**
 * Manhattan distance plus three times Nilsson's sequence score. A tile in the centre scores 1, and any other scores 2
 * unless the next cell clockwise holds the tile that follows it in the goal. It overestimates.
 */
public final class Nilsson implements Evaluator {
    private static final int CENTRE = 4;
    private static final int[] CLOCKWISE = {0, 1, 2, 5, 8, 7, 6, 3, 0};

    private final Manhattan manhattan;
    private final int[] successors = new int[9];

    public Nilsson(Board goal) {
        BadRequest.unless(
                goal.size().equals(new Size(3, 3)) && goal.blank() == CENTRE,
                "nilsson is for 3x3 boards whose goal has the blank in the centre, as the spiral goal has");
        manhattan = new Manhattan(goal);
        for (int i = 1; i < CLOCKWISE.length; i++) {
            successors[goal.tileAt(CLOCKWISE[i - 1])] = goal.tileAt(CLOCKWISE[i]);
        }
    }

    @Override
    public int estimate(int[] tiles) {
        int score = tiles[CENTRE] == 0 ? 0 : 1;
        for (int i = 1; i < CLOCKWISE.length; i++) {
            int tile = tiles[CLOCKWISE[i - 1]];
            if (tile != 0 && successors[tile] != tiles[CLOCKWISE[i]]) {
                score += 2;
            }
        }
        return manhattan.estimate(tiles) + 3 * score;
    }
}
