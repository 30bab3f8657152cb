package npuzzle.input.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import npuzzle.board.Size;
import npuzzle.input.InputException;
import npuzzle.input.Lines;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Splitter;
import org.jspecify.annotations.Nullable;

/** The layouts of {@code --input-format line} and {@code grid}, in which nothing is guessed. */
public final class NamedFormat {
    private NamedFormat() {}

    /** Skips a comment or an empty line. */
    public static @Nullable List<Line> nothing(Lines in) {
        String line = Objects.requireNonNull(in.peek(0));
        if (!line.isBlank() && !Chars.isComment(line)) {
            return null;
        }
        in.take();
        return List.of();
    }

    /** Reads a line that must be one puzzle. */
    public static List<Line> line(Lines in) {
        String text = Chars.cleaned(in.take());
        Plain.Parts parts = Plain.split(text);
        Line tiles = Plain.tiles(parts.tiles().isEmpty() ? text : parts.tiles(), Line.Kind.WHOLE, in.number());
        return parts.title() == null || parts.tiles().isEmpty()
                ? List.of(tiles)
                : List.of(new Line.Title(parts.title(), in.number()), tiles);
    }

    /** Reads a block of lines, each of which must be a row of one grid. */
    public static List<Line> grid(Lines in) {
        Line alone = new Line.Fault(
                in.number() + 1,
                InputException.quote(in.peekCleaned(0).strip()) + " stands alone, but a grid has several rows");
        List<Row> rows = new ArrayList<>();
        while (!Objects.requireNonNullElse(in.peek(0), "").isBlank()) {
            String text = Chars.cleaned(in.take());
            Row row = Splitter.onlyRow(text);
            if (!text.isBlank() && rows.size() <= Size.MAX_SIDE) {
                rows.add(new Row(row.size() > 0 ? row.columns() : List.of(text.strip()), in.number()));
            }
        }
        return List.of(rows.size() < 2 ? alone : new Line.Tiles(rows, Line.Kind.WHOLE, null));
    }
}
