package npuzzle.input.tiles;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import npuzzle.board.Board;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;
import npuzzle.input.InputException;
import org.jspecify.annotations.Nullable;

/** A board holds each tile once. A partial goal holds none twice, and stars in its other cells. */
public enum NumberJudge implements Judge {
    INSTANCE;

    public static final String USE_LABELS = "; for other numbers, words or repeated tiles, use --labels or --blank";

    private static final int NO_TILE = -1;
    private static final int OPEN = -2;

    @Override
    public @Nullable Cells accept(Size size, List<String> cells) {
        int[] tiles = tiles(size, cells);
        if (firstWrong(tiles) >= 0) {
            return null;
        } else if (!has(OPEN, tiles)) {
            return Cells.of(Board.of(size, tiles));
        }
        return new Cells(
                size,
                null,
                Arrays.stream(tiles)
                        .mapToObj(tile -> tile == OPEN ? LooseGoal.ANY : "" + tile)
                        .toList());
    }

    @Override
    public Flaw flaw(Size size, List<String> cells) {
        int[] tiles = tiles(size, cells);
        int wrong = firstWrong(tiles);
        int[] blanks = IntStream.range(0, tiles.length)
                .filter(cell -> tiles[cell] == 0)
                .toArray();
        int strange = IntStream.range(0, tiles.length)
                .filter(cell -> tiles[cell] == NO_TILE
                        || (tiles[cell] == 0 && !cells.get(cell).equals(cells.get(blanks[0]))))
                .findFirst()
                .orElse(-1);
        if (strange >= 0) {
            String walls = cells.get(strange).length() == 1 ? ", and walls are not supported" : "";
            return new Flaw(strange, InputException.quote(cells.get(strange)) + " is not a tile" + walls + USE_LABELS);
        } else if (blanks.length > 1) {
            return new Flaw(blanks[1], "several blanks are not supported, and this board has " + blanks.length);
        } else if (has(OPEN, tiles)) {
            return new Flaw(
                    wrong, "a " + size + " goal names tiles from 0 to " + (tiles.length - 1) + ", each once at most");
        } else if (blanks.length == 0 && tiles[wrong] >= tiles.length) {
            return new Flaw(wrong, "no cell holds the blank; write 0 for it, not '#'" + USE_LABELS);
        }
        try {
            // The board itself knows best how to name the tiles that are repeated and missing.
            throw new AssertionError(Board.of(size, tiles) + " has no flaw");
        } catch (IllegalArgumentException unsound) {
            return new Flaw(wrong, unsound.getMessage() + USE_LABELS);
        }
    }

    @Override
    public boolean isBlank(String cell) {
        return Tokens.number(cell) == 0;
    }

    @Override
    public boolean mayBeWhole(Row row) {
        List<String> cells = row.filled();
        return row.width() < 9
                ? cells.stream().anyMatch(cell -> Tokens.mayBeBoard(cell, 8))
                : cells.stream()
                                        .filter(cell -> Tokens.number(cell) <= cells.size())
                                        .distinct()
                                        .count()
                                >= cells.size() - 2
                        && (Judge.folded(cells.size(), null) != null || cells.contains("0"));
    }

    /** Each cell's tile, or {@code NO_TILE}, or {@code OPEN}. */
    private static int[] tiles(Size size, List<String> cells) {
        int[] tiles = new int[cells.size()];
        boolean lettered = tiles.length > 10;
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = Tokens.number(cells.get(cell));
            lettered &= cells.get(cell).length() == 1;
        }
        boolean zero = has(0, tiles);
        boolean partial = has(NO_TILE, tiles) && Collections.frequency(cells, LooseGoal.ANY) > 1;
        // The number of cells may be the blank. But 1 2 3 4 is more often the beginning of something than a board.
        int lastPiece = !partial && size.width() == size.height() && size.width() > 2 ? tiles.length : 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            String token = cells.get(cell);
            int letter = lettered ? Character.digit(token.charAt(0), Character.MAX_RADIX) : -1;
            if (partial && token.equals(LooseGoal.ANY)) {
                tiles[cell] = OPEN;
            } else if (letter >= 0 && letter < tiles.length) {
                tiles[cell] = letter;
            } else if (!zero && (tiles[cell] == NO_TILE ? Tokens.mayBeBlank(token) : tiles[cell] == lastPiece)) {
                tiles[cell] = 0;
            }
        }
        return tiles;
    }

    /** The first cell that holds no tile of this board, or one that was seen before. It is -1 if there is none. */
    private static int firstWrong(int[] tiles) {
        boolean[] seen = new boolean[tiles.length];
        for (int cell = 0; cell < tiles.length; cell++) {
            int tile = tiles[cell];
            if (tile == NO_TILE || tile >= tiles.length || (tile != OPEN && seen[tile])) {
                return cell;
            } else if (tile != OPEN) {
                seen[tile] = true;
            }
        }
        return -1;
    }

    private static boolean has(int wanted, int[] tiles) {
        for (int tile : tiles) {
            if (tile == wanted) {
                return true;
            }
        }
        return false;
    }
}
