package npuzzle.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;

/**
 * Reads boards of labels. Any word may be a tile, so only the layout tells: a name ends in a colon, a board on one line
 * has its rows marked or is square, and other lines are rows up to an empty line.
 */
final class LabelReader {
    private final Lines lines;
    private final Headings headings;
    private final ReadOptions options;
    private final List<Row> block = new ArrayList<>();

    LabelReader(Lines lines, Headings headings, ReadOptions options) {
        this.lines = lines;
        this.headings = headings;
        this.options = options;
    }

    void read(String first) {
        int line = lines.number();
        String text = first;
        for (int more = 0;
                isOpen(text) && more <= Size.MAX_SIDE && !lines.peekBare(0).isBlank();
                more++) {
            text += lines.peekBare(0);
            lines.next();
        }
        if (text.matches("[-=+|\\s]*")) {
            if (text.isBlank()) {
                finish();
            }
            return;
        }
        String[] nameAndTiles = (Role.isGeneric(text.strip()) && block.isEmpty() ? text + ":" : text).split("[:=]", 2);
        if (nameAndTiles.length == 2) {
            finish();
            headings.title(Titles.trim(nameAndTiles[0]), Role.in(nameAndTiles[0]), line);
        }
        String tiles = nameAndTiles[nameAndTiles.length - 1];
        int to = OneLine.indexOfTo(tiles);
        List<Row> start = to < 0 ? List.of() : Splitter.rows(tiles.substring(0, to), line);
        List<Row> rows = Splitter.rows(tiles, line);
        if (isBoard(start)) {
            finish();
            headings.emit(
                    line,
                    () -> new OneLine(
                            null,
                            List.of(cells(start)),
                            Goals.forStart(tiles.substring(to + 4), cells(start), options)));
        } else if (isBoard(rows)) {
            finish();
            block.addAll(rows);
            finish();
        } else if (block.isEmpty()
                && Row.number(tiles.strip()) >= 2
                && tiles.strip().length() <= 2) {
            headings.numbering.read(Row.number(tiles.strip()), line);
        } else if (!rows.isEmpty() && block.size() <= Size.MAX_SIDE) {
            block.addAll(rows);
            Size size = options.size();
            int width = spelled(block.get(0)).size();
            if (block.size()
                    == (size != null
                            ? size.height()
                            : options.lookahead() == Lookahead.TYPING ? width : headings.numbering.height(width))) {
                finish();
            }
        }
    }

    /** Ends the rows so far. */
    void finish() {
        if (!block.isEmpty()) {
            List<Row> rows = List.copyOf(block);
            block.clear();
            headings.emit(rows.get(0).line(), () -> new OneLine(null, List.of(cells(rows))));
        }
    }

    private static boolean isOpen(String text) {
        return text.replaceAll("[^\\[({]", "").length()
                > text.replaceAll("[^])}]", "").length();
    }

    private boolean isBoard(List<Row> rows) {
        if (rows.size() != 1) {
            return rows.size() > 1;
        }
        List<String> cells = spelled(rows.get(0));
        return block.isEmpty()
                && (cells.size() > 4 || options.size() != null)
                && Assembler.shape(cells.size(), options.size()) != null
                && (options.size() == null || options.size().cells() == cells.size())
                && (cells.stream().anyMatch(options.rules()::mayBeBlank)
                        || Collections.frequency(cells, LooseGoal.ANY) > 1);
    }

    private Cells cells(List<Row> rows) {
        int width = rows.stream().mapToInt(row -> spelled(row).size()).max().orElseThrow();
        int leading = rows.stream().mapToInt(Row::leading).min().orElseThrow();
        int trailing = rows.stream().mapToInt(Row::trailing).min().orElseThrow();
        List<String> cells = new ArrayList<>();
        for (Row row : rows) {
            List<String> filled = spelled(row).size() < width ? row.withBlank(leading, trailing) : spelled(row);
            if (filled.size() != width) {
                throw new InputException(
                        row.line(),
                        "the row " + InputException.quote(String.join(" ", row.cells())) + " has " + filled.size()
                                + " labels where another has " + width + "; a title ends in a colon");
            }
            cells.addAll(filled);
        }
        Size size =
                rows.size() > 1 ? Assembler.size(width, rows.size()) : Assembler.shape(width, headings.sizeFor(width));
        if (size == null) {
            throw new InputException(
                    rows.size() > 1
                            ? "sides run from 2 to " + Size.MAX_SIDE + ", not " + width + "x" + rows.size()
                            : width
                                    + " labels on one line make no square board; give the shape with --size WxH, or mark the rows with /");
        }
        cells.replaceAll(cell -> cell.isEmpty() ? "_" : cell);
        return Cells.ofLabels(size, cells);
    }

    /** A row of one word is its letters. */
    private static List<String> spelled(Row row) {
        return row.size() == 1 && row.leading() + row.trailing() == 0
                ? Row.ofCharacters(row.cells().get(0), row.line()).cells()
                : row.cells();
    }
}
