package npuzzle.input.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;
import npuzzle.input.Lines;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.NumberAlphabet;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.WholeLine;
import npuzzle.input.tiles.Words;
import org.jspecify.annotations.Nullable;

/** One tile a line. The column becomes one line, which may hold a side and two boards like any other. */
public final class TileColumn implements Layout {
    /** So many single characters in a column were meant as a board, and are no size and no count. */
    private static final int FEWEST_TILES_OF_A_MISTYPED_BOARD = 5;

    private final @Nullable Size size;

    /** The last line that is known to be a row without spaces, and so begins no column. */
    private int lastRow;

    public TileColumn(@Nullable Size size) {
        this.size = size;
    }

    @Override
    public @Nullable List<Line> rewrite(Lines in) {
        if (in.number() < lastRow) {
            return null;
        }
        List<String> tiles = new ArrayList<>();
        Map<String, Integer> seen = new HashMap<>();
        int span = 0;
        int paragraph = 0;
        for (int ahead = 0; tiles.size() < Row.MOST_CELLS && ahead <= 2 * span && in.peek(ahead) != null; ahead++) {
            String tile = Words.trim(in.peekCleaned(ahead));
            if (tile.isEmpty() && ahead > 0) {
                paragraph = paragraph == 0 && ahead > 3 && ahead == tiles.size() ? ahead : paragraph;
                if (paragraph == ahead && isBoard(tiles)) {
                    break;
                }
            } else if (mayBeTile(tile, tiles) && !repeats(tile, tiles, seen)) {
                tiles.add(tile);
                span = ahead + 1;
                if (isUnspaced(tiles)) {
                    lastRow = in.number() + span;
                    return null;
                }
            } else {
                break;
            }
        }
        if (tiles.size() < 4) {
            return null;
        } else if (!isBoard(tiles)) {
            // A mistyped column ends at its first empty line.
            span = paragraph > 0 ? paragraph : span;
            tiles = paragraph > 0 ? tiles.subList(0, paragraph) : tiles;
            long characters =
                    tiles.stream().filter(tile -> tile.length() == 1).distinct().count();
            if (characters < FEWEST_TILES_OF_A_MISTYPED_BOARD) {
                return null;
            }
        }
        Row row = new Row(tiles, in.number() + 1);
        in.skip(span);
        return List.of(new Line.Tiles(List.of(row), Line.Kind.WHOLE, null));
    }

    /** A side and two boards hold a number three times. But a long token that soon comes again is a row without spaces. */
    private static boolean repeats(String tile, List<String> above, Map<String, Integer> seen) {
        int most = tile.length() > 2 && above.size() < Size.MAX_SIDE && Chars.number(tile) != Size.MAX_SIDE ? 1 : 3;
        return !tile.equals(LooseGoal.ANY) && seen.merge(tile, 1, Integer::sum) > most;
    }

    /** Whether the first tokens are a square grid without spaces, or two 2x2 boards. Their answer may be due. */
    private static boolean isUnspaced(List<String> tokens) {
        // A count and a side may stand above them.
        if (tokens.size() > 6) {
            return false;
        }
        List<Row> rows = tokens.stream()
                .filter(token -> token.length() > 2)
                .map(token -> new Row(List.of(token), 0))
                .toList();
        WholeLine line = rows.size() < 2 ? null : WholeLine.read(rows, null);
        return line != null && line.first().isSquare();
    }

    private boolean mayBeTile(String text, List<String> above) {
        int longest = size == null || size.cells() > 100 ? 4 : 2;
        boolean typo = above.size() > 2 && Words.tokens(text).size() == 1 && !Character.isLetter(text.charAt(0));
        return !text.isEmpty()
                && text.length() <= longest
                && (Chars.number(text) >= 0 || NumberAlphabet.mayBeBlank(text) || typo);
    }

    private boolean isBoard(List<String> tiles) {
        boolean mayBeRows = tiles.size() <= Size.MAX_SIDE && tiles.stream().anyMatch(tile -> Chars.number(tile) > 99);
        return !mayBeRows && WholeLine.read(List.of(new Row(tiles, 0)), size) != null;
    }
}
