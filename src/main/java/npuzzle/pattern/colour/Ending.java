package npuzzle.pattern.colour;

import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/**
 * The paths of a puzzle whose last move is along a row, or those whose last move is along a column. The board is turned
 * so that the last move is along a row of its lower half. Few tables then serve every goal: two on a 4x4 board.
 */
public final class Ending {
    private final Puzzle puzzle;
    private final boolean transposed;
    private final boolean flipped;
    private final Size size;

    private Ending(Puzzle puzzle, boolean alongAColumn) {
        this.puzzle = puzzle;
        transposed = alongAColumn;
        Size real = puzzle.size();
        size = transposed ? new Size(/* width= */ real.height(), /* height= */ real.width()) : real;
        int blank = puzzle.goal().blank();
        flipped = 2 * (transposed ? real.column(blank) : real.row(blank)) < size.height() - 1;
    }

    public static List<Ending> both(Puzzle puzzle) {
        return List.of(new Ending(puzzle, false), new Ending(puzzle, true));
    }

    /** The size of the turned board. */
    public Size size() {
        return size;
    }

    int goalRow() {
        return blankLine(puzzle.goal(), true);
    }

    /** The number of the row, or of the column, that holds the start's blank on the turned board. */
    public int startLine(boolean row) {
        return blankLine(puzzle.start(), row);
    }

    /** No path with this ending is shorter, of those that begin along a row of the turned board or along a column. */
    public int estimate(List<LineLookup> lookups, boolean row) {
        int turns = 0;
        for (LineLookup lookup : lookups) {
            int line = lookup.mirrored() && !row ? size.width() - 1 - startLine(row) : startLine(row);
            turns = Math.max(
                    turns, lookup.table().distance(lookup.space().lines(row).entry(startOrder(lookup, row), line)));
        }
        return turns + 1;
    }

    /** The start's colours along the rows or the columns of the turned board, as a lookup sees them. */
    public long startOrder(LineLookup lookup, boolean rows) {
        LineSpace space = lookup.space();
        boolean mirrored = lookup.mirrored();
        byte[] colourOf = new byte[size.cells()];
        int[] goals = tiles(puzzle.goal(), true, mirrored);
        for (int place = 0; place < goals.length; place++) {
            colourOf[goals[place]] = space.colourAt(place);
        }
        int[] tiles = tiles(puzzle.start(), rows, mirrored);
        byte[] colours = new byte[tiles.length];
        for (int place = 0; place < tiles.length; place++) {
            colours[place] = colourOf[tiles[place]];
        }
        return space.order(colours);
    }

    /**
     * The path that takes the blank from line to line and then along the last, a row, to its goal cell.
     *
     * @return null if that is not the goal, as when two tiles of one colour are in each other's place
     */
    public @Nullable Moves path(int[] lines) {
        Moves.Builder moves = new Moves.Builder();
        int blank = puzzle.start().blank();
        int row = startLine(true);
        int column = startLine(false);
        for (int turn = 1; turn <= lines.length; turn++) {
            int line = turn < lines.length ? lines[turn] : blankLine(puzzle.goal(), false);
            if ((lines.length - turn) % 2 == 0) {
                column = line;
            } else {
                row = line;
            }
            blank = walk(blank, realCell(row, column), moves);
        }
        Moves path = moves.build();
        return path.applyTo(puzzle.start()).equals(puzzle.goal()) ? path : null;
    }

    private int walk(int from, int to, Moves.Builder moves) {
        Size real = puzzle.size();
        boolean sideways = real.row(from) == real.row(to);
        Move move = from < to ? (sideways ? Move.RIGHT : Move.DOWN) : (sideways ? Move.LEFT : Move.UP);
        for (int step = real.distance(from, to); step > 0; step--) {
            moves.add(move);
        }
        return to;
    }

    private int[] tiles(Board board, boolean alongRows, boolean mirrored) {
        int[] tiles = new int[size.cells() - 1];
        for (int cell = 0, place = 0; cell < size.cells(); cell++) {
            int row = alongRows ? size.row(cell) : cell % size.height();
            int column = alongRows ? size.column(cell) : cell / size.height();
            int tile = board.tileAt(realCell(row, mirrored ? size.width() - 1 - column : column));
            if (tile != 0) {
                tiles[place++] = tile;
            }
        }
        return tiles;
    }

    private int blankLine(Board board, boolean row) {
        int line = row != transposed
                ? board.size().row(board.blank())
                : board.size().column(board.blank());
        return row && flipped ? size.height() - 1 - line : line;
    }

    private int realCell(int row, int column) {
        int unflipped = flipped ? size.height() - 1 - row : row;
        return transposed ? column * size.height() + unflipped : unflipped * size.width() + column;
    }
}
