package npuzzle.input;

import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** Makes a board of rows that belong together: settles its shape, reads its tiles, and finds its blank. */
final class Assembler {
    private Assembler() {}

    /**
     * Throws {@link InputException} if the rows make no board.
     *
     * @param declared the size that the user gave, if any
     */
    static Board board(List<Row> rows, @Nullable Size declared) {
        try {
            Board board = rows.size() == 1 ? fromLine(rows.get(0), declared) : fromGrid(rows);
            if (declared != null && !declared.equals(board.size())) {
                throw new InputException("the board is " + board.size() + ", but --size says " + declared);
            }
            return board;
        } catch (IllegalArgumentException e) {
            throw new InputException(String.valueOf(e.getMessage()));
        }
    }

    /** The board, or null if the rows make none. */
    static @Nullable Board boardIfWhole(List<Row> rows, @Nullable Size declared) {
        int cells = rows.get(0).size();
        if (rows.size() == 1 && shape(cells, declared) == null && shape(cells + 1, declared) == null) {
            return null;
        }
        try {
            return board(rows, declared);
        } catch (InputException e) {
            return null;
        }
    }

    /** The size of a board with so many cells on one line, or null if they do not tell. */
    static @Nullable Size shape(int cells, @Nullable Size declared) {
        if (declared != null && declared.cells() == cells) {
            return declared;
        }
        int side = (int) Math.sqrt(cells);
        return side * side == cells && side >= 2 && side <= Size.MAX_SIDE ? new Size(side, side) : null;
    }

    private static Board fromLine(Row row, @Nullable Size declared) {
        boolean lacksOne = declared != null ? declared.cells() == row.size() + 1 : shape(row.size(), null) == null;
        int frame = Math.min(row.leading(), row.trailing());
        List<String> cells = lacksOne || gapIsBlank(row, List.of(row)) ? row.withBlank(frame, frame) : row.cells();
        Size size = shape(cells.size(), declared);
        if (size != null) {
            return Board.of(size, tiles(cells, size, List.of(row)));
        }
        for (String cell : row.cells()) {
            if (cell.length() > 1 && Row.number(cell) < 0 && !cell.equals("-1")) {
                throw notATile(cell, row.line());
            }
        }
        String count = row.size() + (row.size() == 1 ? " tile" : " tiles") + " on one line";
        if (shape(row.size() + 1, declared) != null && !hasZero(List.of(row))) {
            throw new InputException(count + " are one short of a board: the blank is missing; write 0 for it");
        }
        throw new InputException(count
                + (declared != null
                        ? " do not fill --size " + declared
                        : row.size() > Size.MAX_SIDE * Size.MAX_SIDE
                                ? " are too many: sides run from 2 to " + Size.MAX_SIDE
                                : " make no square board; give the shape with --size WxH, or mark the rows with /"));
    }

    private static Board fromGrid(List<Row> rows) {
        int width = commonWidth(rows);
        int usualLeading = Integer.MAX_VALUE;
        int usualTrailing = Integer.MAX_VALUE;
        for (Row row : rows) {
            usualLeading = Math.min(usualLeading, row.leading());
            usualTrailing = Math.min(usualTrailing, row.trailing());
        }
        List<String> cells = new ArrayList<>();
        for (Row row : rows) {
            List<String> ofRow = row.size() == width - 1 || gapIsBlank(row, rows)
                    ? row.withBlank(usualLeading, usualTrailing)
                    : row.cells();
            if (ofRow.size() != width) {
                throw new InputException(
                        row.line(),
                        "the row " + InputException.quote(String.join(" ", row.cells())) + " has " + ofRow.size()
                                + " tiles where others have " + width
                                + (row.size() < width && !hasZero(rows) ? "; write 0 for the blank" : ""));
            }
            cells.addAll(ofRow);
        }
        Size size = new Size(width, rows.size());
        return Board.of(size, tiles(cells, size, rows));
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

    /** Without a 0, the first cell that can stand for the blank does. */
    private static int[] tiles(List<String> cells, Size size, List<Row> rows) {
        int[] tiles = new int[cells.size()];
        boolean lettersAreTiles = tiles.length > 10;
        boolean hasBlank = false;
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = Row.number(cells.get(cell));
            lettersAreTiles &= cells.get(cell).length() <= 1;
            hasBlank |= tiles[cell] == 0;
        }
        for (int cell = 0; cell < tiles.length; cell++) {
            String text = cells.get(cell);
            if (lettersAreTiles && tiles[cell] < 0 && !text.isEmpty()) {
                tiles[cell] = Character.digit(text.charAt(0), Math.min(tiles.length, Character.MAX_RADIX));
            }
            boolean standsForBlank = tiles[cell] < 0
                    ? text.codePointCount(0, text.length()) <= 1 || text.equals("-1")
                    : tiles[cell] == tiles.length && size.width() == size.height();
            if (standsForBlank && !hasBlank) {
                tiles[cell] = 0;
                hasBlank = true;
            } else if (tiles[cell] < 0) {
                throw notATile(text, rows.get(cell * rows.size() / tiles.length).line());
            }
        }
        return tiles;
    }

    private static InputException notATile(String cell, int line) {
        return new InputException(
                line,
                (cell.isEmpty() ? "an empty cell" : InputException.quote(cell))
                        + " is not a tile; tiles are numbers, with one 0 for the blank");
    }

    /** Only beside a 0 can a doubled separator be passed over. */
    private static boolean gapIsBlank(Row row, List<Row> rows) {
        return row.gap() >= 0 && !hasZero(rows);
    }

    private static boolean hasZero(List<Row> rows) {
        return rows.stream().flatMap(row -> row.cells().stream()).anyMatch(cell -> Row.number(cell) == 0);
    }
}
