package npuzzle.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import npuzzle.board.Board;
import npuzzle.board.LabelledBoard;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** A board as it was written: its shape, and the text of each cell, row by row. */
public final class Cells {
    private static final Set<String> WORDS_FOR_BLANK = Set.of("-1", "null", "none", "nil", "nan", "__", "--", "xx");

    static final String POINTER = "; for other numbers, words or repeated tiles, use --labels or --blank";
    private static final String NO_WALLS = "walls and several blanks are not supported";

    private final Size size;
    private final List<String> texts;
    private final @Nullable Board board;

    /** A partial goal that the same lines may mean, and which only a size can tell from these cells. */
    private @Nullable Cells withStarRows;

    private Cells(Size size, List<String> texts, @Nullable Board board) {
        this.size = size;
        this.texts = texts;
        this.board = board;
    }

    static Cells ofNumbers(Size size, List<String> texts) {
        int[] tiles = tiles(size, texts, true);
        boolean[] seen = new boolean[tiles.length];
        for (int tile : tiles) {
            if (tile < 0 || tile >= tiles.length || seen[tile]) {
                return new Cells(size, texts, null);
            }
            seen[tile] = true;
        }
        return new Cells(size, texts, Board.of(size, tiles));
    }

    static Cells ofLabels(Size size, List<String> texts) {
        return new Cells(size, texts, null);
    }

    static Cells of(Board board) {
        return new Cells(board.size(), List.of(), board);
    }

    public Size size() {
        return size;
    }

    /** Null unless the cells hold each number once. */
    public @Nullable Board board() {
        return board;
    }

    /** Each cell's label. Those of a board are its numbers, however they were written. */
    List<String> texts() {
        return board == null ? texts : LabelledBoard.of(board).cells();
    }

    /** These cells as a goal that leaves some open, or null unless they are two or more stars and distinct tiles. */
    @Nullable
    Cells asPartial() {
        if (Collections.frequency(texts, LooseGoal.ANY) < 2) {
            return null;
        }
        int[] tiles = tiles(size, texts, false);
        List<String> labels = new ArrayList<>(texts);
        Set<Integer> seen = new HashSet<>();
        for (int cell = 0; cell < tiles.length; cell++) {
            if (!texts.get(cell).equals(LooseGoal.ANY)) {
                int tile = tiles[cell] < 0 && mayBeBlank(texts.get(cell)) ? 0 : tiles[cell];
                if (tile < 0 || tile >= tiles.length || !seen.add(tile)) {
                    return null;
                }
                labels.set(cell, Integer.toString(tile));
            }
        }
        return ofLabels(size, labels);
    }

    /** These cells, with a second reading that serves where its size is called for. */
    Cells orPartialGoal(@Nullable Cells partialGoal) {
        Cells both = new Cells(size, texts, board);
        both.withStarRows = partialGoal;
        return both;
    }

    /** The reading of a size, if there is one, else these cells. */
    Cells readAs(@Nullable Size wanted) {
        return withStarRows != null && withStarRows.size.equals(wanted) ? withStarRows : this;
    }

    static boolean mayBeBlank(String text) {
        return text.codePointCount(0, text.length()) <= 1 || WORDS_FOR_BLANK.contains(text.toLowerCase(Locale.ROOT));
    }

    /** Why these cells, which came from those rows, are not whole. */
    InputException fault(List<Row> rows) {
        if (Collections.frequency(texts, LooseGoal.ANY) > 1) {
            return new InputException("with several '*' this is a partial goal, whose other cells hold tiles from 0 to "
                    + (size.cells() - 1) + " at most once each" + POINTER);
        }
        int[] tiles = tiles(size, texts, true);
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] < 0) {
                String text = texts.get(cell);
                int line = rows.get(cell * rows.size() / tiles.length).line();
                boolean blank = mayBeBlank(text)
                        && (text.length() != 1
                                || !Lines.hasLetter(text)
                                || texts.indexOf(text) < cell
                                || text.equalsIgnoreCase("x"));
                return blank
                        ? new InputException(
                                line,
                                "the " + size + " board has several blanks, such as "
                                        + (text.isBlank() ? "an empty cell" : InputException.quote(text))
                                        + " in row " + (size.row(cell) + 1) + "; only one cell may be empty: "
                                        + NO_WALLS + POINTER)
                        : notATile(text, line);
            }
        }
        boolean severalBlanks = Arrays.stream(tiles).filter(tile -> tile == 0).count() > 1;
        try {
            throw new IllegalStateException(Board.of(size, tiles) + " is whole");
        } catch (IllegalArgumentException repeatedOrMissing) {
            return new InputException(
                    repeatedOrMissing.getMessage() + (severalBlanks ? "; several blanks are not supported" : POINTER));
        }
    }

    static InputException notATile(String cell, int line) {
        return new InputException(
                line,
                InputException.quote(cell) + " is not a tile; tiles are numbers, with one 0 for the blank"
                        + (cell.matches("(?i)w|wall") ? "; " + NO_WALLS : "") + POINTER);
    }

    /** Each cell's tile, or -1. Without a 0, the first cell that can stand for the blank does. */
    private static int[] tiles(Size size, List<String> texts, boolean findBlank) {
        int[] tiles = new int[texts.size()];
        boolean lettersAreTiles = tiles.length > 10;
        boolean hasBlank = !findBlank;
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = Row.number(texts.get(cell));
            lettersAreTiles &= texts.get(cell).length() <= 1;
            hasBlank |= tiles[cell] == 0;
        }
        for (int cell = 0; cell < tiles.length; cell++) {
            String text = texts.get(cell);
            if (lettersAreTiles && tiles[cell] < 0 && !text.isEmpty()) {
                tiles[cell] = Character.digit(text.charAt(0), Math.min(tiles.length, Character.MAX_RADIX));
            }
            if (!hasBlank
                    && (tiles[cell] < 0
                            ? mayBeBlank(text)
                            : tiles[cell] == tiles.length && size.width() == size.height())) {
                tiles[cell] = 0;
                hasBlank = true;
            }
        }
        return tiles;
    }
}
