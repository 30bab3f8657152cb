package npuzzle.input.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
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
                if (!(lines.peek(at + 1) instanceof Line.Tiles below)
                        || grid.repeats(below.cells())
                        || boardAt(at + 1, options.size(), false) != null) {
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

    /**
     * The partial goal that the next rows make for a start of some size, single-spaced or double-spaced, or else null.
     *
     * @param announced whether its height is certain, so that its answer need not wait for the line below
     */
    @Nullable
    Block partialGoal(Size start, boolean announced) {
        Block goal = partialGoalAt(0, start);
        boolean starsOnTop = lines.peek(0) instanceof Line.Marks;
        if (goal == null || (announced && !starsOnTop)) {
            return goal;
        }
        int next = goal.end() + spacing(0) - 1;
        Row over = rowAt(next, start);
        if (!starsOnTop) {
            // A row that is left over shows that the goal is higher than the start.
            return over != null && lines.peek(next) instanceof Line.Tiles && boardAt(next) == null ? null : goal;
        } else if (over != null && next > goal.end() && lines.peek(next) instanceof Line.Marks) {
            // Either end may be a divider, so both count as rows, and the goal is refused for its size.
            return new Block(
                    Stream.concat(goal.rows().stream(), Stream.of(over)).toList(), next + 1, null);
        }
        return over != null || rowAt(goal.end(), start) != null ? null : goal;
    }

    /** Whether a whole or partial goal for a start of some size begins at a line. */
    boolean isGoalAt(int from, Size start) {
        Block block = partialGoalAt(from, start);
        block = block != null ? block : boardAt(from);
        return block != null && block.board().size().equals(start);
    }

    private @Nullable Block partialGoalAt(int from, Size start) {
        List<Row> rows = new ArrayList<>();
        int at = from;
        for (Row row = rowAt(at, start); row != null; row = rowAt(at, start)) {
            rows.add(row);
            if (rows.size() == start.height()) {
                Cells goal = NumberAlphabet.INSTANCE.accepted(rows, null);
                return goal == null || goal.board() != null ? null : new Block(rows, at + 1, WholeLine.of(goal));
            } else if (spacing(at) != spacing(from)) {
                break;
            }
            at += spacing(from);
        }
        return null;
    }

    /** How far below a row the next one is. */
    private int spacing(int at) {
        return lines.peek(at + 1) == Line.Break.EMPTY ? 2 : 1;
    }

    /** The row on a line, if it is as wide as a board of some size. */
    private @Nullable Row rowAt(int at, Size size) {
        Line line = lines.peek(at);
        Row row = line instanceof Line.Tiles tiles && tiles.rows().size() == 1
                ? tiles.row()
                : line instanceof Line.Marks marks ? marks.row() : null;
        return row != null && row.spelled().size() == size.width() ? row : null;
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
