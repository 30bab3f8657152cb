package npuzzle.input.tiles;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/**
 * The boards that one line holds by itself.
 *
 * @param name the number or word before the board
 * @param boards one board, or two with nothing between them
 */
public record WholeLine(@Nullable String name, List<Cells> boards) {
    /** Four tiles may be a 2x2 board or a 4x4's first row. */
    public static final int TILES_THAT_MAY_BE_A_ROW = 4;

    public static WholeLine of(Cells board) {
        return new WholeLine(null, List.of(board));
    }

    public Cells first() {
        return boards.get(0);
    }

    /** Whether a text is a numbered board that nobody would take for a row. */
    public static boolean isBoard(String text, @Nullable Size hint) {
        WholeLine line = read(Splitter.rows(text, 0), hint);
        return line != null
                && (line.first().size().cells() > TILES_THAT_MAY_BE_A_ROW
                        || line.first().size().equals(hint));
    }

    /** Tries one board, a name and a board, two boards, and a side and two boards. Null if the judge accepts none. */
    public static @Nullable WholeLine read(List<Row> rows, @Nullable Size hint) {
        Cells board = NumberAlphabet.INSTANCE.accepted(rows, hint);
        boolean tooFew = rows.size() == 1
                && rows.get(0).size() > 2
                && rows.get(0).size() <= TILES_THAT_MAY_BE_A_ROW
                && rows.get(0).cells().get(1).length() <= 2;
        if (board != null
                || rows.isEmpty()
                || tooFew
                || rows.get(0).line() != rows.get(rows.size() - 1).line()) {
            return board == null ? null : of(board);
        }
        List<Row> rest = new ArrayList<>(rows);
        rest.set(0, rows.get(0).withoutFirst());
        String first = rows.get(0).first();
        WholeLine line = rest.get(0).size() == 0 ? null : named(first, rest, hint);
        line = line != null ? line : pair(rows, hint);
        Size square = Shapes.size(Chars.number(first), Chars.number(first));
        if (line == null && square != null && rest.get(0).size() > 0) {
            line = pair(rest, square);
            return line != null && line.first().size().equals(square) ? line : null;
        }
        return line;
    }

    private static @Nullable WholeLine named(String name, List<Row> rows, @Nullable Size hint) {
        Size shape = Shapes.named(name);
        Cells board = NumberAlphabet.INSTANCE.accepted(rows, shape != null ? shape : hint);
        if (board == null) {
            return null;
        }
        // The first cell is no name if it may be a row, or the missing 0, or a tile of a board with one more cell.
        int cells = board.size().cells();
        Row row = rows.get(0);
        boolean likeRest = row.first().length() > 2
                ? name.length() == row.first().length()
                        || (rows.size() > 1 && rows.get(1).size() > row.size())
                : row.size() == 1;
        boolean hasZero = board.board() == null
                ? cells > TILES_THAT_MAY_BE_A_ROW
                : Chars.number(board.written().get(board.board().blank())) == 0;
        boolean oneMoreTile = hint == null
                && row.size() == cells
                && Chars.number(name) == cells
                && IntStream.rangeClosed(2, cells).anyMatch(side -> (cells + 1) % side == 0);
        return hasZero && !likeRest && !oneMoreTile ? new WholeLine(name, List.of(board)) : null;
    }

    private static @Nullable WholeLine pair(List<Row> written, @Nullable Size hint) {
        List<Row> rows = NumberAlphabet.spelled(written);
        Row only = rows.get(0);
        if (rows.size() == 1) {
            List<String> cells =
                    only.size() % 2 == 0 && only.columns().size() != only.size() + 2 ? only.cells() : only.columns();
            int half = cells.size() / 2;
            rows = List.of(
                    new Row(cells.subList(0, half), only.line()),
                    new Row(cells.subList(half, cells.size()), only.line()));
        }
        if (rows.stream().anyMatch(row -> row.size() == 0)) {
            return null;
        }
        Cells first = NumberAlphabet.INSTANCE.accepted(rows.subList(0, rows.size() / 2), hint);
        Cells second = first == null
                ? null
                : NumberAlphabet.INSTANCE.accepted(rows.subList(rows.size() / 2, rows.size()), hint);
        return first == null || second == null ? null : new WholeLine(null, List.of(first, second));
    }
}
