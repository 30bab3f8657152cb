package npuzzle.input.layout;

import java.util.List;
import npuzzle.input.Lines;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Shapes;

/** Square boards, each after its number. Only the lines above show that the 9 in {@code 9 1 2 ...} is no tile. */
public final class NumberedList implements Layout {
    private final Plain plain = new Plain();
    private int next = -1;
    private int length;

    @Override
    public List<Line> rewrite(Lines in) {
        List<Line> lines = plain.rewrite(in);
        if (lines.size() != 1
                || !(lines.get(0) instanceof Line.Tiles line)
                || line.rows().size() > 1) {
            return lines;
        }
        Row row = line.row();
        int number = Chars.number(row.first());
        boolean numbered = Shapes.ofLine(row.size() - 1, null) != null && row.size() > 5;
        // A line that has lost a tile would pass for a board, with its number in that tile's place.
        boolean listed = number == next
                && (numbered || (length > 1 && row.size() > 5 && Shapes.ofLine(row.size(), null) != null));
        length = listed ? length + 1 : 1;
        next = (number == next || numbered) && number >= 0 ? number + 1 : -1;
        boolean ambiguous = row.size() == number + 1 || !numbered;
        return listed && ambiguous
                ? List.of(
                        new Line.Title(row.first(), in.number()),
                        new Line.Tiles(List.of(row.withoutFirst()), Line.Kind.WHOLE, line.goal()))
                : lines;
    }
}
