package npuzzle.search.beam;

import java.util.Arrays;
import npuzzle.board.Move;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.search.Adjacency;

/**
 * A board for inner loops. Each tile is named by its goal cell, and a move is the ordinal of a {@link Move}.
 *
 * <p>A wall runs round the board, so every cell has eight neighbours. Rows lie twice the width apart, so the difference
 * of two cells tells both how far down and how far across they lie. On a board 4 wide, a difference of 13 is two rows
 * down and three columns to the left.
 */
final class PaddedBoard {
    final Size size;
    final int stride;

    /** Whether a step of the search may push several tiles. */
    final boolean pushes;

    /** What the walls and the blank's cell hold. It lies further from any cell than a tile does. */
    final int noTile;

    final int blankGoal;
    final int[] tiles;

    /** The cells that are no walls, along the rows. */
    final int[] cells;

    /** By cell, and -1 for {@link #noTile}. */
    final byte[] row;

    final byte[] column;

    private final int[] steps;
    private final byte[] legalMoves;
    private final boolean blankIsFree;
    private int blank;

    PaddedBoard(BeamProblem problem) {
        Puzzle puzzle = problem.puzzle();
        pushes = problem.pushes();
        size = puzzle.size();
        stride = 2 * size.width();
        steps = new int[] {-stride, stride, -1, 1};
        tiles = new int[(size.height() + 2) * stride];
        noTile = 2 * tiles.length;
        cells = new int[size.cells()];
        row = new byte[noTile + 1];
        column = new byte[noTile + 1];
        legalMoves = new byte[tiles.length];
        Arrays.fill(tiles, noTile);
        row[noTile] = -1;
        column[noTile] = -1;
        Adjacency grid = new Adjacency(size);
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (size.row(i) + 1) * stride + size.column(i) + 1;
            row[cells[i]] = (byte) size.row(i);
            column[cells[i]] = (byte) size.column(i);
            legalMoves[cells[i]] = (byte) grid.legalMoves(i);
        }
        int[] goals = puzzle.goal().cells();
        for (int i = 0; i < cells.length; i++) {
            int goal = goals[puzzle.start().tileAt(i)];
            tiles[cells[i]] = problem.isOpen(goal) ? noTile : cells[goal];
        }
        blankIsFree = problem.isOpen(goals[0]);
        blankGoal = cells[goals[0]];
        putBlank(cells[puzzle.start().blank()]);
    }

    /** Makes a legal move. {@code move ^ 1} takes it back. */
    void play(int move) {
        tiles[blank] = tiles[blank + steps[move]];
        putBlank(blank + steps[move]);
    }

    /**
     * Slides the tiles that lie between the blank and another cell of its row or column. For speed it leaves the blank
     * to {@link #putBlank}, which must follow the last of such calls.
     */
    void slide(int blank, int end) {
        int step = pushes ? steps[move(blank, end)] : end - blank;
        int cell = blank;
        do {
            tiles[cell] = tiles[cell + step];
            cell += step;
        } while (cell != end);
    }

    void putBlank(int cell) {
        blank = cell;
        tiles[cell] = noTile;
    }

    int blank() {
        return blank;
    }

    boolean blankMeetsGoal() {
        return blankIsFree || blank == blankGoal;
    }

    /** What a move adds to the blank's cell. */
    int step(int move) {
        return steps[move];
    }

    /** The move that leads from a cell towards another in its row or column. */
    int move(int cell, int next) {
        return (row[cell] == row[next] ? 2 : 0) + (next > cell ? 1 : 0);
    }

    /** A bit for each move that keeps the blank on the board. */
    int legalMoves(int cell) {
        return legalMoves[cell];
    }
}
