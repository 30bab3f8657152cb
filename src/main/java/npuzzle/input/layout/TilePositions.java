package npuzzle.input.layout;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import npuzzle.input.Lines;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.Words;
import org.jspecify.annotations.Nullable;

/** Refuses a file that says it lists each tile's cell. Its numbers would read as another board. */
public final class TilePositions implements Layout {
    private static final String PHRASES =
            ".*((position|location|place|index|indices)s? (of|for|by|per) (each |every )?tile\\b"
                    + "|(each|every) tile.s (\\w+ )?(position|location|place|index|cell)|where (each|every) tile"
                    + "|tile ?(to|-+>) ?(position|location|cell)).*";

    /** Words about a heuristic use the same phrases. */
    private static final String HEURISTIC = ".*(distance|manhattan|misplaced|heuristic|\\bsum\\b).*";

    private boolean afterBoard;

    @Override
    public @Nullable List<Line> rewrite(Lines in) {
        String line = Objects.requireNonNull(in.peek(0));
        String lower = line.length() < 500 && Chars.hasLetter(line) ? line.toLowerCase(Locale.ROOT) : "";
        // A comment speaks for the file only at its top.
        boolean comment = Chars.isComment(line);
        afterBoard = afterBoard || (!comment && line.strip().length() > 4 && Words.areTiles(line));
        if (!lower.contains("tile") || (comment && afterBoard) || !lower.matches(PHRASES) || lower.matches(HEURISTIC)) {
            return null;
        }
        in.take();
        in.stop();
        return List.of(new Line.Fault(
                in.number(),
                "the file says that it lists each tile's position, but a board lists each cell's tile; nothing"
                        + " below is read: invert the lists, or remove this line if they are boards after all"));
    }
}
