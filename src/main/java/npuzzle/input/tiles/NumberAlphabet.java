package npuzzle.input.tiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import npuzzle.board.Board;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;
import npuzzle.input.InputException;
import org.jspecify.annotations.Nullable;

/** Numbered tiles. A board holds each once, and a partial goal holds each at most once among two or more stars. */
public final class NumberAlphabet implements Alphabet {
    public static final NumberAlphabet INSTANCE = new NumberAlphabet();

    private static final Set<String> WORDS_FOR_BLANK = Set.of("-1", "null", "none", "nil", "nan", "__", "--", "xx");
    private static final String NO_WALLS = "walls and several blanks are not supported";

    /** Stands for an empty cell that is kept. */
    private static final String EMPTY = " ";

    private NumberAlphabet() {}

    public static boolean mayBeBlank(String text) {
        return text.codePointCount(0, text.length()) <= 1 || WORDS_FOR_BLANK.contains(text.toLowerCase(Locale.ROOT));
    }

    /** An empty cell is the blank, unless the board has another. */
    @Override
    public Reading judge(List<Row> written, @Nullable Size hint) {
        List<Row> rows = spelled(written);
        Reading reading = judgeCells(rows, hint);
        boolean lacksBlank = reading instanceof Reading.Fault
                && rows.stream().anyMatch(Row::hasEmptyCell)
                && Row.joined(rows).cells().stream().noneMatch(cell -> Chars.number(cell) == 0);
        // A mark outside the frame is a typo, and must not take the empty cell's place as the blank.
        boolean frameBroken = rows.size() > 1
                && rows.get(rows.size() - 1).hasEmptyCell()
                && rows.stream().filter(row -> !row.isFramed()).count() == 1
                && rows.stream()
                        .anyMatch(row -> !row.isFramed() && row.columns().size() > row.size() + 1);
        return lacksBlank || frameBroken ? judgeCells(inColumns(rows), hint) : reading;
    }

    /** Spells out lone tokens. A line in groups is one row a group. */
    public static List<Row> spelled(List<Row> rows) {
        Row row = rows.get(0);
        boolean groups = rows.size() == 1 && row.isInGroups();
        List<Row> spelled = new ArrayList<>(
                groups
                        ? row.cells().stream()
                                .map(token -> new Row(List.of(token), row.line()))
                                .toList()
                        : rows);
        spelled.replaceAll(Row::spelled);
        return spelled;
    }

    /** Keeps every empty cell in its column, but for a frame or a separator that all rows have at an edge. */
    private static List<Row> inColumns(List<Row> rows) {
        int left = rows.stream()
                .mapToInt(row -> row.columns().indexOf(row.first()))
                .min()
                .orElseThrow();
        int right = rows.stream()
                .mapToInt(row -> row.columns().size()
                        - 1
                        - row.columns().lastIndexOf(row.cells().get(row.size() - 1)))
                .min()
                .orElseThrow();
        // A board on one line has no other rows to compare with, so its only empty cell is the blank.
        Row only = rows.get(0);
        boolean blankAtEdge = rows.size() == 1 && only.columns().size() == only.size() + left + right;
        int from = rows.size() == 1 ? Math.min(left, right) : left;
        int cut = blankAtEdge && right > left ? right - 1 : right;
        return rows.stream()
                .map(row -> new Row(
                        row.columns().subList(from, row.columns().size() - cut).stream()
                                .map(cell -> cell.isEmpty() ? EMPTY : cell)
                                .toList(),
                        row.line()))
                .toList();
    }

    private static Reading judgeCells(List<Row> rows, @Nullable Size hint) {
        Reading shape = Shapes.arrange(rows, hint);
        if (!(shape instanceof Cells cells)) {
            Reading.Fault fault = (Reading.Fault) shape;
            return rows.size() > 1
                    ? fault
                    : new Reading.Fault(
                            fault.line(),
                            () -> faultOfLine(rows.get(0), fault.cause().get(), hint));
        }
        List<String> texts = cells.written();
        boolean partial = texts.indexOf(LooseGoal.ANY) != texts.lastIndexOf(LooseGoal.ANY);
        int[] tiles = tiles(cells, partial);
        boolean[] seen = new boolean[tiles.length];
        for (int cell = 0; cell < tiles.length; cell++) {
            int tile = tiles[cell];
            if (tile >= 0 && tile < tiles.length && !seen[tile]) {
                seen[tile] = true;
            } else if (!partial || !texts.get(cell).equals(LooseGoal.ANY)) {
                int odd = cell;
                return new Reading.Fault(
                        rows.get(tile < 0 ? cell * rows.size() / tiles.length : 0)
                                .line(),
                        () -> faultOfCell(cells, tiles, odd, partial));
            }
        }
        return partial
                ? Cells.ofLabels(
                        cells.size(),
                        Arrays.stream(tiles)
                                .mapToObj(tile -> tile < 0 ? LooseGoal.ANY : Integer.toString(tile))
                                .toList())
                : new Cells(cells.size(), texts, Board.of(cells.size(), tiles));
    }

    /** Each cell's tile, or -1. Without a 0, the first cell that can stand for the blank does. */
    private static int[] tiles(Cells cells, boolean partial) {
        List<String> texts = cells.written();
        int[] tiles = new int[texts.size()];
        boolean lettersAreTiles = tiles.length > 10;
        boolean hasBlank = false;
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = Chars.number(texts.get(cell));
            lettersAreTiles &= texts.get(cell).length() == 1;
            hasBlank |= tiles[cell] == 0;
        }
        for (int cell = 0; cell < tiles.length; cell++) {
            String text = texts.get(cell);
            if (lettersAreTiles && tiles[cell] < 0) {
                tiles[cell] = Character.digit(text.charAt(0), Math.min(tiles.length, Character.MAX_RADIX));
            }
            if (!hasBlank
                    && (tiles[cell] < 0
                            ? mayBeBlank(text) && !(partial && text.equals(LooseGoal.ANY))
                            : tiles[cell] == tiles.length && cells.isSquare() && !partial)) {
                tiles[cell] = 0;
                hasBlank = true;
            }
        }
        return tiles;
    }

    private static String faultOfLine(Row row, String faultOfShape, @Nullable Size hint) {
        for (String cell : row.cells()) {
            if (Chars.number(cell) < 0 && !mayBeBlank(cell)) {
                return notATile(cell);
            }
        }
        boolean fitsSomeShape = hint == null
                && IntStream.rangeClosed(2, Size.MAX_SIDE)
                        .mapToObj(width -> row.size() % width == 0 ? Shapes.size(width, row.size() / width) : null)
                        .anyMatch(size -> size != null && judgeCells(List.of(row), size) instanceof Cells);
        return faultOfShape + (fitsSomeShape ? "; for another shape give --size WxH, or end each row with /" : "");
    }

    private static String faultOfCell(Cells cells, int[] tiles, int cell, boolean partial) {
        String text = cells.written().get(cell);
        if (partial) {
            return "with several '*' this is a partial goal, whose other cells hold tiles from 0 to "
                    + (tiles.length - 1) + " at most once each";
        } else if (tiles[cell] >= 0) {
            boolean severalBlanks =
                    Arrays.stream(tiles).filter(tile -> tile == 0).count() > 1;
            return repeatedOrMissing(cells.size(), tiles) + (severalBlanks ? "; several blanks are not supported" : "");
        } else if (!mayBeBlank(text)
                || (text.matches("[\\p{L}&&[^xX]]") && cells.written().indexOf(text) == cell)) {
            return notATile(text);
        }
        return "the " + cells.size() + " board has several blanks, such as "
                + (text.equals(EMPTY) ? "an empty cell" : InputException.quote(text)) + " in row "
                + (cells.size().row(cell) + 1) + "; only one cell may be empty: " + NO_WALLS;
    }

    private static String notATile(String cell) {
        return InputException.quote(cell) + " is not a tile; tiles are numbers, with one 0 for the blank"
                + (cell.matches("(?i)w|wall") ? "; " + NO_WALLS : "");
    }

    /** {@link Board} already words this fault. */
    private static String repeatedOrMissing(Size size, int[] tiles) {
        try {
            throw new IllegalStateException(Board.of(size, tiles) + " is whole");
        } catch (IllegalArgumentException fault) {
            return String.valueOf(fault.getMessage());
        }
    }
}
