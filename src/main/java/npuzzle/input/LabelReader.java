package npuzzle.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;

/**
 * Reads boards of labels. Any word may be a tile, so only the layout tells: a name ends in a colon, a board on one line
 * has its rows marked or is square, and other lines are rows up to an empty line.
 */
final class LabelReader {
    /** Words before a colon that ends a word, or before an equals sign or a colon and a bracket. */
    private static final Pattern NAME = Pattern.compile("([^/\\[\\]:]{1,200}?)(?::(?!\\S)|\\s*[:=]\\s*(?=\\[))");

    private static final Pattern TO = Pattern.compile("(?i)\\sto(?=\\s)");
    private static final int MOST_LABELS_NAMED_TO = 100;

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
        String text = LabelRows.withoutComment(first);
        for (int more = 0;
                isOpen(text) && more <= Size.MAX_SIDE && !lines.peekBare(0).isBlank();
                more++) {
            text += " " + LabelRows.withoutComment(Objects.requireNonNull(lines.next()));
        }
        if (text.matches("[-=+|:\\s]*")) {
            if (first.isBlank()) {
                finish();
            }
            return;
        }

        Matcher name = NAME.matcher(Role.isGeneric(text.strip()) && block.isEmpty() ? text + ":" : text);
        boolean named = name.lookingAt();
        if (named) {
            finish();
            headings.title(name.group(1).strip(), Role.in(name.group(1)), line);
        }
        String tiles = named ? text.substring(Math.min(text.length(), name.end())) : text;
        int to = indexOfGoal(tiles, line);
        List<Row> rows = LabelRows.of(to < 0 ? tiles : tiles.substring(0, to), line);
        if (to >= 0) {
            finish();
            headings.emit(
                    line,
                    () -> new OneLine(
                            null, List.of(cells(rows)), Goals.forStart(tiles.substring(to + 4), cells(rows), options)));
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

    /** Where the word "to" parts a board from its goal, else -1. Elsewhere it is a label. */
    private int indexOfGoal(String tiles, int line) {
        Matcher to = TO.matcher(tiles);
        for (int tries = 0; tries < MOST_LABELS_NAMED_TO && to.find(); tries++) {
            List<Row> start = LabelRows.of(tiles.substring(0, to.start()), line);
            String goal = tiles.substring(to.start() + 4);
            if (hasBlank(start)
                    && (start.size() > 1 || block.isEmpty())
                    && start.stream().map(row -> spelled(row).size()).distinct().count() == 1
                    && (Goals.isName(goal)
                            || (hasBlank(LabelRows.of(goal, line)) && goal.contains("/") == start.size() > 1)
                            || LabelRows.isList(goal))) {
                return to.start();
            }
        }
        return -1;
    }

    /** Whether rows hold the blank, or the open cells of a partial goal. */
    private boolean hasBlank(List<Row> rows) {
        List<String> cells = rows.stream().flatMap(row -> spelled(row).stream()).toList();
        return cells.stream().anyMatch(cell -> cell.isEmpty() || options.rules().mayBeBlank(cell))
                || Collections.frequency(cells, LooseGoal.ANY) > 1;
    }

    private static boolean isOpen(String text) {
        return LabelRows.isList(text)
                && text.replaceAll("[^\\[({]", "").length()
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
                && hasBlank(rows);
    }

    private Cells cells(List<Row> rows) {
        int width = rows.stream().mapToInt(row -> spelled(row).size()).max().orElseThrow();
        List<String> cells = new ArrayList<>();
        for (Row row : rows) {
            List<String> filled = spelled(row);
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
        cells.replaceAll(cell ->
                cell.isEmpty() ? Objects.requireNonNullElse(options.rules().blank(), "_") : cell);
        return Cells.ofLabels(size, cells);
    }

    /** A row of one word is its letters. */
    private static List<String> spelled(Row row) {
        return row.size() == 1 && row.cells().get(0).length() <= Splitter.MAX_CELLS_A_LINE
                ? List.of(row.cells().get(0).split("\\b{g}"))
                : row.cells();
    }
}
