package npuzzle.input.layout;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.NumberJudge;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** The layouts of numbered tiles on several lines: without a margin, as written, or side by side. */
public final class GridLayouts {
    private static final Set<String> BULLETS = Set.of("-", "*", "•");

    private GridLayouts() {}

    /**
     * Reads the rows as their separators split them, or else by the columns that they stand in.
     *
     * @param texts the text of each row
     */
    public static @Nullable Reading read(List<Row> rows, List<String> texts) {
        if (rows.size() < 2) {
            return null;
        }
        Reading split = read(rows);
        return split != null ? split : read(aligned(rows, texts));
    }

    /** Whether a row numbers the columns below it, as pandas does with {@code 0 1 2} and R with {@code V1 V2 V3}. */
    public static boolean numbersColumns(Row row) {
        String stem = row.first().startsWith("V") ? "V" : "";
        return countsUp(row.filled(), stem, stem.length());
    }

    private static @Nullable Reading read(List<Row> rows) {
        List<Row> inner = withoutMargin(rows);
        Cells framed = inner.isEmpty() ? null : NumberJudge.INSTANCE.grid(inner);
        // A partial goal is sound without any of its rows or columns, so it has a margin only if it must.
        Cells board = framed != null && framed.board() != null ? framed : NumberJudge.INSTANCE.grid(Row.spelt(rows));
        Reading reading = Reading.of(board != null ? board : framed);
        return reading != null ? reading : sideBySide(NumberJudge.INSTANCE.trimmed(rows));
    }

    /** The rows without column numbers above them, or bullets or row numbers down their left. None if they have neither. */
    private static List<Row> withoutMargin(List<Row> rows) {
        boolean headed = numbersColumns(rows.get(0));
        List<Row> body = headed ? rows.subList(1, rows.size()) : rows;
        List<String> margin = new ArrayList<>();
        for (Row row : body) {
            margin.add(row.width() > 1 ? row.cells().get(0) : "");
        }
        boolean bullets =
                BULLETS.contains(margin.get(0)) && margin.stream().distinct().count() == 1;
        boolean wider = !headed
                || body.stream().anyMatch(row -> row.width() > rows.get(0).width());
        if (wider && (bullets || countsUp(margin, "", 0) || countsUp(margin, "", 1))) {
            return body.stream().map(row -> row.slice(1, row.cells().size())).toList();
        }
        return headed ? body : List.of();
    }

    private static boolean countsUp(List<String> cells, String stem, int first) {
        for (int i = 0; i < cells.size(); i++) {
            String cell = cells.get(i);
            if (!cell.startsWith(stem) || Tokens.number(cell.substring(stem.length())) != first + i) {
                return false;
            }
        }
        return cells.size() > 1;
    }

    private static @Nullable Reading sideBySide(List<Row> rows) {
        int width = rows.get(0).cells().size();
        if (rows.stream().anyMatch(row -> row.cells().size() != width)) {
            return null;
        }
        for (int count = 2; count <= width; count++) {
            List<Cells> boards = width % count == 0 ? grids(rows, width / count) : List.of();
            // Almost any cells with stars among them would do as partial goals.
            if (boards.stream().anyMatch(board -> board.board() != null)) {
                return new Reading(null, boards);
            }
        }
        return null;
    }

    /** The boards of one width that stand side by side, or none unless all are sound. */
    private static List<Cells> grids(List<Row> rows, int width) {
        List<Cells> boards = new ArrayList<>();
        for (int left = 0; left < rows.get(0).cells().size(); left += width) {
            int from = left;
            Cells board = NumberJudge.INSTANCE.grid(Row.spelt(
                    rows.stream().map(row -> row.slice(from, from + width)).toList()));
            if (board == null) {
                return List.of();
            }
            boards.add(board);
        }
        return boards;
    }

    /** Cells by the columns that they stand in, so that a gap is an empty cell. A row must reach a column to have a gap there. */
    private static List<Row> aligned(List<Row> rows, List<String> framed) {
        List<String> texts = framed.stream().map(text -> text.replace('|', ' ')).toList();
        BitSet inked = new BitSet();
        for (String text : texts) {
            IntStream.range(0, text.length())
                    .filter(at -> text.charAt(at) > ' ')
                    .forEach(inked::set);
        }
        // With no space between any two columns, each character is a cell.
        boolean unspaced = inked.cardinality() == inked.length() - inked.nextSetBit(0);
        List<Row> aligned = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            String text = texts.get(i);
            List<String> cells = new ArrayList<>();
            for (int from = inked.nextSetBit(0); from >= 0 && from < text.length() && cells.size() < Row.MAX_CELLS; ) {
                int to = unspaced ? from + 1 : inked.nextClearBit(from);
                cells.add(text.substring(from, Math.min(to, text.length())).strip());
                from = inked.nextSetBit(to);
            }
            aligned.add(Row.of(rows.get(i).line(), cells));
        }
        return aligned;
    }
}
