package npuzzle.input.layout;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.NumberJudge;
import npuzzle.input.tiles.Row;
import org.jspecify.annotations.Nullable;

/** The layouts of numbered tiles on several lines: without a margin, as written, or side by side. */
public final class GridLayouts {
    private static final NumberJudge JUDGE = NumberJudge.INSTANCE;

    private GridLayouts() {}

    /** The boards of rows as their separators split them, or else by the columns that their texts stand in. */
    public static List<Cells> read(List<Row> rows, List<String> texts) {
        List<Cells> boards = rows.size() < 2 ? List.of() : read(rows);
        return boards.isEmpty() && rows.size() > 1 ? read(aligned(rows, texts)) : boards;
    }

    /** Whether a row numbers the columns below it, as pandas does with {@code 0 1 2} and R with {@code V1 V2 V3}. */
    public static boolean numbersColumns(Row row) {
        return countsUp(row.filled(), "", 0) || countsUp(row.filled(), "V", 1);
    }

    private static List<Cells> read(List<Row> rows) {
        Cells board = JUDGE.grid(rows);
        // A partial goal is sound without any of its rows or columns, so it has a margin only if it must.
        Cells inner = board != null && board.board() != null ? null : withoutMargin(rows);
        board = inner != null && (board == null || inner.board() != null) ? inner : board;
        return board != null ? List.of(board) : sideBySide(JUDGE.trimmed(rows));
    }

    /** The board below column numbers, or beside bullets or row numbers. */
    private static @Nullable Cells withoutMargin(List<Row> rows) {
        List<Row> body = numbersColumns(rows.get(0)) ? rows.subList(1, rows.size()) : rows;
        List<String> margin = body.stream()
                .map(row -> row.width() > 1 ? row.cells().get(0) : "")
                .toList();
        boolean bullets = margin.stream().allMatch(List.of("-", "*", "•")::contains);
        boolean headed = body.size() < rows.size();
        if (headed && body.stream().allMatch(row -> row.width() <= rows.get(0).width())) {
            return JUDGE.grid(body);
        }
        return bullets || countsUp(margin, "", 0) || countsUp(margin, "", 1)
                ? JUDGE.grid(body.stream()
                        .map(row -> row.slice(1, row.cells().size()))
                        .toList())
                : null;
    }

    private static boolean countsUp(List<String> cells, String stem, int first) {
        return cells.size() > 1
                && IntStream.range(0, cells.size()).allMatch(i -> cells.get(i).equals(stem + (first + i)));
    }

    private static List<Cells> sideBySide(List<Row> rows) {
        int all = rows.get(0).cells().size();
        for (int count = 2;
                count <= all && rows.stream().allMatch(row -> row.cells().size() == all);
                count++) {
            int width = all / count;
            List<Cells> boards = IntStream.range(0, all % count == 0 ? count : 0)
                    .mapToObj(i -> JUDGE.grid(rows.stream()
                            .map(row -> row.slice(i * width, (i + 1) * width))
                            .toList()))
                    .takeWhile(Objects::nonNull)
                    .toList();
            // Almost any cells with stars among them would do as partial goals.
            if (boards.size() == count && boards.stream().anyMatch(board -> board.board() != null)) {
                return boards;
            }
        }
        return List.of();
    }

    /** Cells by their columns, so that a gap is an empty cell. A row must reach a column to have a gap there. */
    public static List<Row> aligned(List<Row> rows, List<String> framed) {
        List<String> texts = framed.stream().map(text -> text.replace('|', ' ')).toList();
        BitSet inked = new BitSet();
        texts.forEach(text -> IntStream.range(0, text.length())
                .filter(at -> text.charAt(at) > ' ')
                .forEach(inked::set));
        // With no space between any two columns, each character is a cell.
        boolean unspaced = inked.cardinality() == inked.length() - inked.nextSetBit(0);
        List<Row> aligned = new ArrayList<>();
        for (String text : texts) {
            List<String> cells = new ArrayList<>();
            for (int from = inked.nextSetBit(0); from >= 0 && from < text.length() && cells.size() < Row.MAX_CELLS; ) {
                int to = unspaced ? from + 1 : inked.nextClearBit(from);
                cells.add(text.substring(from, Math.min(to, text.length())).strip());
                from = inked.nextSetBit(to);
            }
            aligned.add(Row.of(rows.get(aligned.size()).line(), cells));
        }
        return aligned;
    }
}
