package npuzzle.output.path;

import java.util.Arrays;
import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Problem;

/** A place on a path that moves a step at a time, either way. It keeps one board, however long the path. */
public final class PathCursor {
    private final Moves path;
    private final Problem problem;
    private final int[] moved;
    private final int length;
    private int number;
    private long cost;

    /** How many tiles have moved. */
    private int played;

    // The board that was last asked for, and how many tiles had moved then.
    private Board board;
    private int playedOnBoard;

    public PathCursor(Problem problem, Moves path) {
        this.problem = problem;
        this.path = path;
        board = problem.start();
        moved = path.tilesMoved(board);
        length = problem.length(path);
    }

    public boolean atEnd() {
        return number == length;
    }

    public PathStep step() {
        Moves since = played >= playedOnBoard
                ? path.slice(playedOnBoard, played)
                : path.slice(played, playedOnBoard).inverse();
        board = since.applyTo(board);
        playedOnBoard = played;
        if (number == 0) {
            return new PathStep(0, board, null, List.of(), 0, problem);
        }
        List<Integer> tiles = Arrays.stream(moved, stepBegin(), played).boxed().toList();
        return new PathStep(number, board, path.get(played - 1), tiles, cost, problem);
    }

    public void forward() {
        if (!atEnd()) {
            cost += problem.cost(moved[played], path.get(played));
            do {
                played++;
            } while (continuesStep(played));
            number++;
        }
    }

    public void back() {
        if (number > 0) {
            played = stepBegin();
            cost -= problem.cost(moved[played], path.get(played));
            number--;
        }
    }

    private int stepBegin() {
        int begin = played - 1;
        while (continuesStep(begin)) {
            begin--;
        }
        return begin;
    }

    /** Whether a tile is pushed along with the one before it. */
    private boolean continuesStep(int move) {
        return problem.metric() == Metric.MULTI
                && move > 0
                && move < path.length()
                && path.get(move) == path.get(move - 1);
    }
}
