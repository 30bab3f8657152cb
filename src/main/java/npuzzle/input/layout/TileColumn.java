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
public record TileColumn(@Nullable Size size) implements Layout {
    /** So many single characters in a column were meant as a board, and are no size and no count. */
    private static final int FEWEST_TILES_OF_A_MISTYPED_BOARD = 5;

    @Override
    public @Nullable List<Line> rewrite(Lines in) {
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
            } else if (mayBeTile(tile, tiles)
                    && (tile.equals(LooseGoal.ANY) || seen.merge(tile, 1, Integer::sum) <= 3)) {
                tiles.add(tile);
                span = ahead + 1;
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
            if (tiles.stream()
                            .filter(tile -> tile.length() == 1)
                            .limit(20)
                            .distinct()
                            .count()
                    < FEWEST_TILES_OF_A_MISTYPED_BOARD) {
                return null;
            }
        }
        Row row = new Row(tiles, in.number() + 1);
        in.skip(span);
        return List.of(new Line.Tiles(List.of(row), Line.Kind.WHOLE, null));
    }

    /** At the top of a column, three digits are a row without spaces, and four may be a board whose answer is due. */
    private boolean mayBeTile(String text, List<String> above) {
        int longest = above.size() > 1 || (size != null && size.cells() > 100) ? 4 : 2;
        boolean typo = above.size() > 2 && Words.tokens(text).size() == 1 && !Character.isLetter(text.charAt(0));
        return !text.isEmpty()
                && text.length() <= longest
                && (Chars.number(text) >= 0 || NumberAlphabet.mayBeBlank(text) || typo);
    }

    private boolean isBoard(List<String> tiles) {
        return WholeLine.read(List.of(new Row(tiles, 0)), size) != null;
    }
}
