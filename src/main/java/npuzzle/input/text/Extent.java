package npuzzle.input.text;

import java.util.List;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;
import npuzzle.input.Entry;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** How much of a board the rows of an error are. Pairing and the prompt need to know. */
final class Extent {
    private static final int SLIPS = 2;

    /** A longer row is taken for a whole board, unless its tiles call for more. */
    private static final int WIDEST_TYPED_ROW = 7;

    private Extent() {}

    /** Gives 1 if few tiles repeat, 2 if one line has nearly all of them twice, and else that it is unknown. */
    static int boards(List<Row> rows) {
        List<String> cells = rows.stream()
                .map(row -> row.width() <= 2 && row.first().length() > 2 ? row.spelt() : row)
                .flatMap(row -> row.filled().stream())
                .toList();
        long stars = cells.stream().filter(LooseGoal.ANY::equals).count();
        long kinds = cells.stream().distinct().count();
        boolean oneLine = rows.get(0).line() == rows.get(rows.size() - 1).line();
        if (cells.size() < 4 || stars > 1) {
            return oneLine ? Entry.Bad.UNKNOWN : 1;
        } else if (cells.size() - kinds <= SLIPS) {
            return 1;
        }
        return oneLine && Math.abs(cells.size() - 2 * kinds) <= 2 * SLIPS ? 2 : Entry.Bad.UNKNOWN;
    }

    static int boardsOn(String line) {
        return Words.indexOfTo(line, 0) >= 0 ? 2 : boards(List.of(Row.split(0, line.replace('/', ' '))));
    }

    /** Whether the rows are equally wide, and too few for a square or for their highest tile. */
    static boolean isUnfinished(List<Row> rows, @Nullable Size size) {
        int width = size != null ? size.width() : rows.get(0).cells().size();
        if (rows.stream().anyMatch(row -> row.cells().size() != width)) {
            return false;
        } else if (size != null) {
            return rows.size() < size.height();
        }
        int cells = width * rows.size();
        int highest = rows.stream()
                .flatMap(row -> row.filled().stream())
                .mapToInt(Tokens::number)
                .max()
                .orElse(0);
        return rows.size() < Math.max(2, width)
                ? width <= WIDEST_TYPED_ROW || highest > cells
                : highest > cells && highest <= 2 * cells;
    }
}
