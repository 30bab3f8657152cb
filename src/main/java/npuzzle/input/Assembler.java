package npuzzle.input;

import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** Makes a board of rows that belong together: settles its shape and its empty cell, or says what is wrong. */
final class Assembler {
    private Assembler() {}

    /**
     * Throws {@link InputException} if the rows make neither a board nor a partial goal.
     *
     * @param declared the size that the user gave, if any
     */
    static Cells board(List<Row> rows, @Nullable Size declared) {
        Cells cells = cells(rows, declared);
        if (cells == null) {
            throw rows.size() == 1 ? faultOfLine(rows.get(0), declared) : faultOfGrid(rows);
        }
        Cells board = cells.board() != null ? cells : cells.asPartial();
        if (board == null) {
            throw cells.fault(rows);
        }
        return board;
    }

    /** The board, or null if the rows make none of the declared size. */
    static @Nullable Cells boardIfWhole(List<Row> rows, @Nullable Size declared) {
        Cells cells = rows.isEmpty() ? null : cells(rows, declared);
        return cells == null || cells.board() == null || (declared != null && !declared.equals(cells.size()))
                ? null
                : cells;
    }

    /** The size of a board with so many cells on one line, or null if they do not tell. */
    static @Nullable Size shape(int cells, @Nullable Size declared) {
        if (declared != null && declared.cells() == cells) {
            return declared;
        }
        int side = (int) Math.sqrt(cells);
        return side * side == cells ? size(side, side) : null;
    }

    /** Null if no board has such sides. */
    static @Nullable Size size(int width, int height) {
        return Math.min(width, height) >= 2 && Math.max(width, height) <= Size.MAX_SIDE
                ? new Size(width, height)
                : null;
    }

    /** The cells as text, or null if the rows have no shape. */
    static @Nullable Cells cells(List<Row> rows, @Nullable Size declared) {
        if (rows.size() > 1) {
            int width = commonWidth(rows);
            List<String> cells = new ArrayList<>();
            for (List<String> row : filled(rows, width)) {
                if (row.size() != width) {
                    return null;
                }
                cells.addAll(row);
            }
            Size size = size(width, rows.size());
            return size == null ? null : Cells.ofNumbers(size, cells);
        }
        Row row = rows.get(0);
        boolean lacksOne = declared != null ? declared.cells() == row.size() + 1 : shape(row.size(), null) == null;
        int frame = Math.min(row.leading(), row.trailing());
        List<String> cells = lacksOne || gapIsBlank(row, rows) ? row.withBlank(frame, frame) : row.cells();
        Size size = shape(cells.size(), declared);
        return size == null ? null : Cells.ofNumbers(size, cells);
    }

    /** Each row's cells, with its empty one where that can be the blank. */
    private static List<List<String>> filled(List<Row> rows, int width) {
        int usualLeading = Integer.MAX_VALUE;
        int usualTrailing = Integer.MAX_VALUE;
        for (Row row : rows) {
            usualLeading = Math.min(usualLeading, row.leading());
            usualTrailing = Math.min(usualTrailing, row.trailing());
        }
        List<List<String>> filled = new ArrayList<>();
        for (Row row : rows) {
            boolean lacksOne = row.size() == width - 1 || gapIsBlank(row, rows);
            filled.add(lacksOne ? row.withBlank(usualLeading, usualTrailing) : row.cells());
        }
        return filled;
    }

    private static InputException faultOfLine(Row row, @Nullable Size declared) {
        for (String cell : row.cells()) {
            if (Row.number(cell) < 0 && !Cells.mayBeBlank(cell)) {
                return Cells.notATile(cell, row.line());
            }
        }
        String count = row.size() + (row.size() == 1 ? " tile" : " tiles") + " on one line";
        if (shape(row.size() + 1, declared) != null && !hasZero(List.of(row))) {
            return new InputException(count + " are one short of a board: the blank is missing; write 0 for it");
        }
        return new InputException(count
                + (declared != null
                        ? " do not fill " + declared + ", the shape from --size or the input"
                        : row.size() > Size.MAX_SIDE * Size.MAX_SIDE
                                ? " are too many: sides run from 2 to " + Size.MAX_SIDE
                                : " make no square board; give the shape with --size WxH, or mark the rows with /"
                                        + (row.gap() == Row.SEVERAL_GAPS ? "; only one cell may be empty" : "")));
    }

    private static InputException faultOfGrid(List<Row> rows) {
        int width = commonWidth(rows);
        List<List<String>> filled = filled(rows, width);
        boolean severalEmpty = !hasZero(rows)
                && (rows.stream().anyMatch(row -> row.gap() == Row.SEVERAL_GAPS)
                        || rows.stream().filter(row -> row.gap() >= 0).count() > 1);
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (filled.get(i).size() != width) {
                return new InputException(
                        row.line(),
                        "the row " + InputException.quote(String.join(" ", row.cells())) + " has "
                                + filled.get(i).size() + " tiles where others have " + width
                                + (severalEmpty || filled.get(i).contains("")
                                        ? "; only one cell may be empty, which is the blank"
                                        : hasZero(rows) ? "" : "; write 0 for the one blank"));
            }
        }
        return new InputException("sides run from 2 to " + Size.MAX_SIDE + ", not " + width + "x" + rows.size());
    }

    /** The length of the first row that agrees with the next or with the top row, else of the longest. */
    private static int commonWidth(List<Row> rows) {
        int longest = rows.get(0).size();
        for (int i = 1; i < rows.size(); i++) {
            if (rows.get(i).size() == rows.get(i - 1).size()
                    || rows.get(i).size() == rows.get(0).size()) {
                return rows.get(i).size();
            }
            longest = Math.max(longest, rows.get(i).size());
        }
        return longest;
    }

    /** Only beside a 0 can a doubled separator be passed over. */
    private static boolean gapIsBlank(Row row, List<Row> rows) {
        return row.gap() >= 0 && !hasZero(rows);
    }

    private static boolean hasZero(List<Row> rows) {
        return rows.stream().flatMap(row -> row.cells().stream()).anyMatch(cell -> Row.number(cell) == 0);
    }
}
