package npuzzle.lab;

import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * What came of playing someone's moves.
 *
 * @param length how many moves were given
 * @param fault why they do not solve the puzzle, or null if they do
 */
public record Replay(int length, @Nullable String fault) {
    public boolean valid() {
        return fault == null;
    }

    public static Replay ofDirections(Puzzle puzzle, Moves written, Notation notation) {
        String fault = faultOf(puzzle, written, notation);
        if (fault != null && faultOf(puzzle, written, notation.other()) == null) {
            fault += "; they would solve it with --notation " + notation.other();
        }
        return new Replay(written.length(), fault);
    }

    public static Replay ofTiles(Puzzle puzzle, int[] moved) {
        int[] cells = puzzle.start().cells();
        for (int i = 0; i < moved.length; i++) {
            int tile = moved[i];
            boolean exists = tile > 0 && tile < cells.length;
            if (!exists || puzzle.size().distance(cells[0], cells[tile]) != 1) {
                return new Replay(
                        moved.length,
                        "move " + (i + 1) + " is illegal: "
                                + (exists ? "tile " + tile + " is not beside the blank" : "there is no tile " + tile));
            }
            int blank = cells[0];
            cells[0] = cells[tile];
            cells[tile] = blank;
        }
        int[] tiles = Board.of(puzzle.size(), cells).cells(); // the inverse of the inverse
        return new Replay(moved.length, miss(puzzle, Board.of(puzzle.size(), tiles)));
    }

    private static @Nullable String faultOf(Puzzle puzzle, Moves written, Notation notation) {
        Moves moves = notation.of(written);
        int blank = puzzle.start().blank();
        for (int i = 0; i < moves.length(); i++) {
            blank = puzzle.size().neighbour(blank, moves.get(i));
            if (blank < 0) {
                return "move " + (i + 1) + " (" + written.get(i).letter()
                        + ") is illegal: the blank would leave the board";
            }
        }
        return miss(puzzle, moves.applyTo(puzzle.start()));
    }

    private static @Nullable String miss(Puzzle puzzle, Board end) {
        if (end.equals(puzzle.goal())) {
            return null;
        }
        String where = end.size().cells() <= 100 ? " at " + end + "," : "";
        return "the moves are legal but end" + where + " short of the goal"
                + (puzzle.solvable() ? "" : ", which no moves can reach");
    }
}
