package npuzzle.input.tiles;

import java.util.Arrays;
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
        }
        return isPartial(tiles)
                ? new Cells.Labelled(
                        size,
                        Arrays.stream(tiles)
                                .mapToObj(tile -> tile == OPEN ? LooseGoal.ANY : Integer.toString(tile))
                                .toList())
                : new Cells.Numbered(Board.of(size, tiles));
    }

    @Override
    public Flaw flaw(Size size, List<String> cells) {
        int[] tiles = tiles(size, cells);
        int[] blanks = cellsOf(0, tiles);
        int[] strange = cellsOf(NO_TILE, tiles);
        boolean alike = Arrays.stream(blanks).mapToObj(cells::get).distinct().count() == 1;
        if (strange.length > 0 || (blanks.length > 1 && !alike)) {
            int cell = strange.length > 0 ? strange[0] : blanks[0];
            String token = cells.get(cell);
            return new Flaw(
                    cell,
                    InputException.quote(token) + " is not a tile"
                            + (token.length() == 1 ? ", and walls are not supported" : "") + USE_LABELS);
        } else if (blanks.length > 1) {
            return new Flaw(blanks[1], "several blanks are not supported, and this board has " + blanks.length);
        }
        int wrong = firstWrong(tiles);
        if (isPartial(tiles)) {
            return new Flaw(
                    wrong,
                    "a " + size + " goal names tiles from 0 to " + (tiles.length - 1) + ", each once at most, and not "
                            + tiles[wrong] + " here");
        }
        if (blanks.length == 0 && tiles[wrong] >= tiles.length) {
            return new Flaw(wrong, "no cell holds the blank; write 0 for it, not '#'" + USE_LABELS);
        }
        try {
            throw new AssertionError(Board.of(size, tiles) + " has no flaw");
        } catch (IllegalArgumentException unsound) {
            return new Flaw(wrong, unsound.getMessage() + USE_LABELS);
        }
    }

    @Override
    public boolean isBlank(String cell) {
        return Tokens.number(cell) == 0;
    }

    /** Each cell's tile, or {@code NO_TILE}, or {@code OPEN}. */
    private static int[] tiles(Size size, List<String> cells) {
        int[] tiles = new int[cells.size()];
        boolean lettered = tiles.length > 10;
        boolean zero = false;
        int stars = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            String token = cells.get(cell);
            tiles[cell] = Tokens.number(token);
            lettered &= token.length() == 1;
            zero |= tiles[cell] == 0;
            stars += tiles[cell] < 0 && token.equals(LooseGoal.ANY) ? 1 : 0;
        }
        // 1 2 3 4 is far more often the beginning of something than a 2x2 board.
        boolean countsUp = !zero && stars < 2 && size.width() == size.height() && size.width() > 2;
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] == NO_TILE) {
                String token = cells.get(cell);
                int letter = lettered ? Character.digit(token.charAt(0), Character.MAX_RADIX) : -1;
                if (stars > 1 && token.equals(LooseGoal.ANY)) {
                    tiles[cell] = OPEN;
                } else if (letter >= 0 && letter < tiles.length) {
                    tiles[cell] = letter;
                } else if (!zero && Tokens.mayBeBlank(token)) {
                    tiles[cell] = 0;
                }
            } else if (countsUp && tiles[cell] == tiles.length) {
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
            if (tile != OPEN) {
                if (tile == NO_TILE || tile >= tiles.length || seen[tile]) {
                    return cell;
                }
                seen[tile] = true;
            }
        }
        return -1;
    }

    private static boolean isPartial(int[] tiles) {
        for (int tile : tiles) {
            if (tile == OPEN) {
                return true;
            }
        }
        return false;
    }

    private static int[] cellsOf(int tile, int[] tiles) {
        return IntStream.range(0, tiles.length)
                .filter(cell -> tiles[cell] == tile)
                .toArray();
    }
}
