package npuzzle.input.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;
import npuzzle.input.ReadOptions;
import npuzzle.input.layout.Line;
import npuzzle.input.layout.LineScanner;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.NumberAlphabet;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.WholeLine;
import org.jspecify.annotations.Nullable;

/**
 * Looks ahead for the lines that make one board, and takes none of them. A board holds each tile once, so its rows end
 * at a repeated tile.
 */
final class Grids {
    /** The most plain lines that one grid spans, with its dividers and empty lines. */
    private static final int LONGEST_SPAN = 4 * Size.MAX_SIDE + 8;

    /** The length of a 3x3 board on one line that has lost a tile. */
    private static final int LONG_LINE = 8;

    private final LineScanner lines;
    private final ReadOptions options;

    private final BooleanSupplier goalIsDue;

    Grids(LineScanner lines, ReadOptions options, BooleanSupplier goalIsDue) {
        this.goalIsDue = goalIsDue;
        this.lines = lines;
        this.options = options;
    }

    /** Whether no row can follow a line, or its answer is due. */
    boolean standsAlone(Line.Tiles line, WholeLine boards) {
        Cells board = boards.first();
        boolean showsRows = line.kind() == Line.Kind.WHOLE
                || line.rows().size() > 1
                || (line.row().size() > 1 && line.row().isInGroups());
        boolean tooLongForRow = board.size().cells() > WholeLine.TILES_THAT_MAY_BE_A_ROW
                || board.size().equals(options.size());
        return showsRows
                || (options.streaming()
                        && line.kind() == Line.Kind.FREE
                        && tooLongForRow
                        && (board.board() != null || options.pairs()));
    }

    @Nullable
    Block boardAt(int from) {
        return boardAt(from, options.size(), true);
    }

    /**
     * The longest run of lines without a repeated tile that the judge accepts, or null. It goes on below an empty line
     * unless another board begins there. Lines of marks count only where a goal is due.
     */
    @Nullable
    Block boardAt(int from, @Nullable Size hint, boolean crossesEmptyLines) {
        Block found = null;
        if (lines.peek(from) instanceof Line.Tiles line) {
            WholeLine alone = WholeLine.read(line.rows(), hint);
            found = alone == null ? null : new Block(line.rows(), from + 1, alone);
            if (line.rows().size() > 1 || (alone == null ? isMistypedBoard(line) : standsAlone(line, alone))) {
                return found;
            }
        }
        Grid grid = new Grid();
        for (int at = from; at < from + LONGEST_SPAN; at++) {
            Line line = lines.peek(at);
            if (line == Line.Break.EMPTY && crossesEmptyLines && grid.hasTiles()) {
                if (!goesOnBelow(grid, from, at, found != null && found.isWhole())) {
                    break;
                }
            } else if (goalIsDue.getAsBoolean() || !(line instanceof Line.Marks)) {
                if (!grid.add(line)) {
                    break;
                }
                // Marks below a whole board are left, for they may begin its goal.
                Cells cells = grid.accepted();
                boolean longer = cells != null && (cells.board() == null || line instanceof Line.Tiles);
                found = cells != null && longer ? new Block(grid.rows(), at + 1, WholeLine.of(cells)) : found;
            }
        }
        return found;
    }

    /** Whether a grid that begins at one line goes on below the empty line at another. */
    private boolean goesOnBelow(Grid grid, int from, int empty, boolean whole) {
        Line below = lines.peek(empty + 1);
        if (below instanceof Line.Tiles row) {
            return !grid.repeats(row.cells()) && !beginsAnother(empty + 1, whole);
        }
        // Between the rows of a double-spaced goal that is not whole, a line of stars is a row too.
        boolean doubleSpaced = empty - from == 2 * grid.lines() - 1;
        return below instanceof Line.Marks
                && goalIsDue.getAsBoolean()
                && doubleSpaced
                && !whole
                && lines.peek(rowAfter(empty)) instanceof Line.Tiles;
    }

    /** Whether a block can stand where it does, as a partial goal cannot where a start is due. */
    boolean isInPlace(Block block) {
        return block.isWhole() || goalIsDue.getAsBoolean();
    }

    /**
     * Whether a board begins below an empty line. The last row of a double-spaced board may pass for one together with
     * the next board's first row. A divider between the two rules that out, and so does a star of the goal.
     */
    private boolean beginsAnother(int at, boolean afterBoard) {
        Block block = boardAt(at, options.size(), false);
        if (block == null || afterBoard) {
            return block != null;
        }
        boolean divided = block.isWhole() && block.end() - at > block.rows().size();
        boolean hasGoals = options.purpose() != ReadOptions.Purpose.STARTS;
        return !divided && !(hasGoals && block.board().written().contains(LooseGoal.ANY));
    }

    /** Whether a line has a board's length and tiles, but cannot be a row. Its error may be due. */
    static boolean isMistypedBoard(Line.Tiles line) {
        List<String> cells = line.cells();
        boolean small = cells.stream().allMatch(cell -> Chars.number(cell) <= cells.size() + 1);
        if (line.kind() == Line.Kind.WHOLE || line.rows().size() > 1) {
            return line.kind() == Line.Kind.WHOLE
                    || small
                    || cells.size() >= LONG_LINE
                    || cells.get(0).length() > 2;
        }
        Set<String> seen = new HashSet<>();
        return small
                && cells.size() >= LONG_LINE
                && (line.row().size() == 1
                        || cells.stream()
                                .anyMatch(cell ->
                                        !cell.equals(LooseGoal.ANY) && (!seen.add(cell) || Heading.isWord(cell))));
    }

    /**
     * So many rows, sound or not, if the next lines are those of one grid. Otherwise null. It reads no further.
     *
     * @param sure whether the height is certain, which a lone number that may be a count is not
     */
    @Nullable
    Block announced(int height, boolean sure) {
        List<Row> rows = new ArrayList<>();
        Set<String> tiles = new HashSet<>();
        int end = 0;
        while (rows.size() < height) {
            int at = rowAfter(end);
            if (!(lines.peek(at) instanceof Line.Tiles line)
                    || line.rows().size() > 1
                    || repeatsMost(tiles, line.cells())
                    || (line.cells().contains(LooseGoal.ANY) && tiles.contains(LooseGoal.ANY))) {
                return null;
            }
            rows.add(line.row());
            tiles.addAll(line.cells());
            end = at + 1;
        }
        Cells board = NumberAlphabet.INSTANCE.accepted(rows, null);
        boolean mayGoOn = !sure
                && tiles.size() == height * height
                && tiles.stream().anyMatch(tile -> Chars.number(tile) > tiles.size());
        return board != null ? new Block(rows, end, WholeLine.of(board)) : mayGoOn ? null : new Block(rows, end, null);
    }

    /** The index of the first line from some index on that is neither empty nor a divider. */
    int rowAfter(int end) {
        int at = end;
        while (at < end + LONGEST_SPAN
                && (lines.peek(at) == Line.Break.EMPTY || lines.peek(at) instanceof Line.Marks)) {
            at++;
        }
        return at;
    }

    static boolean repeatsMost(Collection<String> tiles, List<String> row) {
        int balance = 0;
        for (String tile : row) {
            balance += tile.equals(LooseGoal.ANY) ? 0 : tiles.contains(tile) ? 1 : -1;
        }
        return balance > 0;
    }
}
