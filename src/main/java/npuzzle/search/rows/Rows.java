package npuzzle.search.rows;

import java.util.Arrays;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;

/** Solves one solvable puzzle line by line. */
public final class Rows {
    private final WorkingBoard board;
    private final Router router;
    private Frame frame;

    private Rows(Puzzle puzzle) {
        Size size = puzzle.size();
        board = new WorkingBoard(puzzle);
        router = new Router(board, size);
        frame = new Frame(size, 0, 0, size.width(), size.height());
    }

    /** Runs {@code betweenLines} now and then, which may throw to give up. */
    public static Moves solve(Puzzle puzzle, Runnable betweenLines) {
        Rows rows = new Rows(puzzle);
        while (!rows.solved()) {
            betweenLines.run();
            rows.peel();
        }
        return rows.board.path();
    }

    private boolean solved() {
        return Arrays.stream(frame.cells()).allMatch(cell -> board.tileAt(cell) == cell);
    }

    /** Finishes one more line, or the last four cells. */
    private void peel() {
        if (frame.width() == 2 && frame.height() == 2) {
            int[] tiles = Arrays.stream(frame.cells())
                    .filter(cell -> cell != board.blankGoal)
                    .toArray();
            new CornerSearch(board, frame.cells()).settle(tiles[0], tiles[1], true);
            return;
        }
        Frame.Line line = frame.lineAwayFrom(board.blankGoal);
        for (int place = 0; place < line.length() - 1; place++) {
            int tile = line.cell(place, 0);
            while (board.cellOf(tile) != tile) {
                router.push(tile, tile);
            }
            router.lock(tile);
        }
        placeLast(line);
        frame = line.rest();
    }

    /** The last cell of a line is a dead end, so its tile goes in together with its neighbour. */
    private void placeLast(Frame.Line line) {
        int end = line.length() - 1;
        int tile = line.cell(end, 0);
        int neighbour = line.cell(end - 1, 0);
        CornerSearch corner = new CornerSearch(
                board,
                tile,
                neighbour,
                line.cell(end, 1),
                line.cell(end - 1, 1),
                line.cell(end, 2),
                line.cell(end - 1, 2));
        while (!corner.holds(board.cellOf(tile))) {
            router.push(tile, line.cell(end, 1));
        }
        if (board.cellOf(tile) != tile) {
            if (!corner.holds(board.blank())) {
                router.steer(board.cellOf(tile), line.cell(end, 2), line.cell(end - 1, 2));
            }
            corner.settle(tile, neighbour, false);
        }
        router.lock(tile);
    }
}
