package npuzzle.input;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/**
 * What one line holds, when it holds whole boards.
 *
 * @param name the number or word before the board
 * @param boards one, or two with nothing between them
 * @param goal the goal that follows the word "to"
 */
record OneLine(
        @Nullable String name, List<Cells> boards, @Nullable Cells goal) {
    OneLine(@Nullable String name, List<Cells> boards) {
        this(name, boards, null);
    }

    /** Where the word "to" parts a start from its goal, else -1. */
    static int indexOfTo(String text) {
        for (int at = 0; at + 3 < text.length(); at++) {
            if (text.charAt(at) <= ' ' && text.regionMatches(true, at + 1, "to", 0, 2) && text.charAt(at + 3) <= ' ') {
                return at;
            }
        }
        return -1;
    }

    /** Reads tiles, and the goal after them if there is one. Throws {@link InputException} if they make no board. */
    static OneLine read(String text, int line, @Nullable Size declared) {
        int to = indexOfTo(text);
        List<Row> rows = Splitter.rows(to < 0 ? text : text.substring(0, to), line);
        OneLine start = rows.isEmpty() ? null : read(rows, declared);
        if (start == null || (to >= 0 && start.boards().size() > 1)) {
            throw new InputException(to < 0 ? "the line holds no board" : "'to' needs one board before it");
        }

        return to < 0
                ? start
                : new OneLine(
                        start.name(),
                        start.boards(),
                        Goals.forStart(
                                text.substring(to + 4), start.boards().get(0), ReadOptions.of(null, note -> {})));
    }

    /** Whether a line is a board that no reader would take for a row, and whose answer may so be due. */
    static boolean isPlainlyBoard(String text, @Nullable Size declared) {
        OneLine whole = readIfWhole(Splitter.rows(text, 0), declared);
        return whole != null
                && (declared != null || whole.boards().get(0).size().cells() > 4);
    }

    /** Throws {@link InputException} if the line holds no board, or can be read in two ways. */
    static OneLine read(List<Row> rows, @Nullable Size declared) {
        OneLine line = readIfWhole(rows, declared);
        return line != null ? line : new OneLine(null, List.of(Assembler.board(characters(rows), declared)));
    }

    /** Null if the line holds no board. */
    static @Nullable OneLine readIfWhole(List<Row> rows, @Nullable Size declared) {
        if (rows.isEmpty()) {
            return null;
        }
        List<Row> cells = characters(rows);
        Cells board = Assembler.boardIfWhole(cells, declared);
        if (board != null) {
            return new OneLine(null, List.of(board));
        }
        OneLine named = named(rows, declared);
        return named != null ? named : pair(cells, declared);
    }

    private static @Nullable OneLine named(List<Row> rows, @Nullable Size declared) {
        Row first = rows.get(0);
        if (first.size() < 2 || first.unspaced()) {
            return null;
        }
        List<Row> rest = new ArrayList<>(rows);
        rest.set(0, first.slice(1, first.size()));
        rest = characters(rest);
        String name = first.cells().get(0);
        Size shape = rest.size() == 1 ? Titles.shape(name) : null;
        Cells board = Assembler.boardIfWhole(rest, shape != null ? shape : declared);
        int cells = board == null ? 0 : board.size().cells();
        if (board == null
                || name.length() == cells
                || rest.stream().flatMap(row -> row.cells().stream()).noneMatch(cell -> Row.number(cell) == 0)) {
            return null;
        }
        // With that number as a tile the line is a whole board too, unless its length is prime and so fits no shape.
        boolean alsoOneBoard =
                rows.size() == 1 && first.size() == cells + 1 && declared == null && Row.number(name) == cells;
        return alsoOneBoard && IntStream.rangeClosed(2, cells).anyMatch(side -> (cells + 1) % side == 0)
                ? null
                : new OneLine(name, List.of(board));
    }

    private static @Nullable OneLine pair(List<Row> rows, @Nullable Size declared) {
        Row only = rows.get(0);
        List<Row> parts = rows.size() > 1
                ? rows
                : List.of(only.slice(0, only.size() / 2), only.slice(only.size() / 2, only.size()));
        Cells first = Assembler.boardIfWhole(parts.subList(0, parts.size() / 2), declared);
        Cells second =
                first == null ? null : Assembler.boardIfWhole(parts.subList(parts.size() / 2, parts.size()), declared);
        return first == null || second == null ? null : new OneLine(null, List.of(first, second));
    }

    /** Spells out tokens that are all of one length and too long to be tiles here, as in {@code 283 164 705}. */
    private static List<Row> characters(List<Row> rows) {
        Row row = rows.get(0);
        int length = row.cells().get(0).length();
        if (rows.size() > 1 || length < (row.size() == 1 ? 2 : 3) || row.size() > 2 * length) {
            return rows;
        }
        List<Row> spelled = new ArrayList<>();
        for (String token : row.cells()) {
            if (token.length() != length) {
                return rows;
            }
            spelled.add(Row.ofCharacters(token, row.line()));
        }
        return spelled;
    }
}
