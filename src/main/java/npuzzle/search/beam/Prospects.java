package npuzzle.search.beam;

import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.search.Grid;

/** Tells how promising the beginning of a path is, by the beam's guide. */
public final class Prospects {
    private final Disorder disorder;
    private final Grid grid;
    private final byte[] start;
    private final int startBlank;

    /** For a board that a beam fits. */
    public Prospects(Puzzle puzzle) {
        disorder = new Disorder(puzzle.size(), puzzle.goal().blank());
        grid = new Grid(puzzle.size());
        startBlank = puzzle.start().blank();
        start = new byte[puzzle.size().cells()];
        int[] homes = puzzle.goal().cells();
        for (int cell = 0; cell < start.length; cell++) {
            start[cell] = (byte) homes[puzzle.start().tileAt(cell)];
        }
    }

    /** The disorder after some moves, less the start's. Less is better. */
    public int after(Moves moves) {
        byte[] board = start.clone();
        int change = 0;
        for (int i = 0, blank = startBlank; i < moves.length(); i++) {
            int move = moves.get(i).ordinal();
            int cell = grid.neighbour(blank, move);
            change += disorder.change(board, 0, cell, blank, move);
            board[blank] = board[cell];
            board[cell] = start[startBlank];
            blank = cell;
        }
        return change;
    }
}
