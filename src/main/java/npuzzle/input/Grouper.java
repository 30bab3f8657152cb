package npuzzle.input;

import java.util.List;
import java.util.function.Supplier;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** Decides which lines of tiles make one board. */
final class Grouper {
    private static final int TILES_OF_AN_AMBIGUOUS_LINE = 4;

    final Headings headings;
    final @Nullable Size declared;
    private final Lookahead lookahead;
    private final LoneTokens loneTokens = new LoneTokens(this);
    private RowStack stack = new RowStack();
    private boolean afterEmptyLine;
    private boolean skippingOversizedGrid;

    Grouper(Outcomes out) {
        declared = out.options.size();
        lookahead = out.options.lookahead();
        headings = new Headings(out);
    }

    boolean typing() {
        return lookahead == Lookahead.TYPING;
    }

    /** Whether the rows so far leave no grid half read. */
    boolean betweenBoards() {
        return stack.isEmpty()
                || (afterEmptyLine && stack.width() != 2)
                || Assembler.boardIfWhole(stack.rows(), null) != null;
    }

    void emptyLine() {
        afterEmptyLine = true;
        skippingOversizedGrid = false;
        if (typing()) {
            endBoard();
        }
    }

    void title(String text, Role role, int line) {
        endBoard();
        headings.title(text, role, line);
    }

    void sides(Size sides, int line) {
        endBefore();
        headings.numbering.readSides(sides, line);
    }

    /** Takes a line without letters or digits: a blank among tiles that come one a line, a row of blanks, or a rule. */
    void marks(Row row) {
        if (row.size() == 1) {
            loneTokens.addIfAny(row);
        } else {
            stack.addMarks(row);
        }
    }

    /** Takes a line of tiles, as its marked rows or as one row. */
    void tiles(List<Row> rows) {
        Row row = rows.get(0);
        String first = row.cells().get(0);
        boolean besideEmptyCell = (row.gap() >= 0 || row.leading() + row.trailing() > 0)
                && (stack.isEmpty() ? first.length() == 1 && row.leading() > 0 : stack.width() <= 2);
        if (rows.size() > 1) {
            whole(rows);
        } else if (row.size() > 1 || besideEmptyCell) {
            loneTokens.settle(true);
            row(row);
        } else if (loneTokens.isEmpty() && !stack.isEmpty() && first.length() > 2 && first.length() == stack.width()) {
            row(Row.ofCharacters(first, row.line()));
        } else {
            loneTokens.add(row);
        }
        afterEmptyLine = false;
    }

    /** Takes rows that are known to be all of a board. */
    void whole(List<Row> rows) {
        whole(rows.get(0).line(), () -> OneLine.read(rows, sizeFor(rows)));
    }

    void whole(int line, Supplier<OneLine> reading) {
        endBefore();
        headings.emit(line, reading);
    }

    void endBoard() {
        loneTokens.settle(false);
        endGrid();
        skippingOversizedGrid = false;
    }

    /** Input of another kind follows. */
    void interrupt() {
        endBoard();
        headings.drop();
    }

    /** The size that is given for these rows, if any. */
    @Nullable
    Size sizeFor(List<Row> rows) {
        Row row = rows.get(0);
        return rows.size() > 1
                ? declared
                : headings.sizeFor(row.size() == 1 ? row.cells().get(0).length() : row.size());
    }

    void row(Row row) {
        if (!stack.isEmpty() && stack.endsBefore(row, afterEmptyLine)) {
            endGrid();
        }
        if (stack.isEmpty() && standsAlone(row)) {
            skippingOversizedGrid = false;
            stack = new RowStack();
        } else if (!skippingOversizedGrid) {
            stack.add(row, afterEmptyLine);
            int height = stack.rows().size();
            skippingOversizedGrid = height > Size.MAX_SIDE || (height > 1 && row.size() > Size.MAX_SIDE);
            boolean asAnnounced =
                    height == (declared != null ? declared.height() : headings.numbering.height(row.size()));
            if (skippingOversizedGrid
                    || (asAnnounced && lookahead != Lookahead.PATIENT)
                    || (typing() && stack.looksFinished() && headings.numbering.height(row.size()) < height)) {
                endGrid();
            }
        }
    }

    void endGrid() {
        RowStack ended = stack;
        if (!ended.isEmpty()) {
            stack = ended.next();
            List<Row> rows = ended.withRowsOfBlanks();
            headings.emit(
                    rows.get(0).line(),
                    () -> rows.size() == 1
                            ? OneLine.read(rows, sizeFor(rows))
                            : new OneLine(
                                    null,
                                    List.of(Assembler.board(rows, declared)
                                            .orPartialGoal(ended.withRowsOfStars())
                                            .readAs(declared))));
        }
    }

    private void endBefore() {
        loneTokens.settle(true);
        endGrid();
    }

    /** Gives up a line at once if it cannot be the first row of a grid, or if the lookahead demands it. */
    private boolean standsAlone(Row row) {
        boolean shortTokens = row.cells().get(0).length() < 3;
        if (shortTokens
                && (declared != null ? row.size() == declared.width() : headings.numbering.height(row.size()) > 0)) {
            return false;
        }
        List<Row> rows = List.of(row);
        Size size = sizeFor(rows);
        OneLine whole = OneLine.readIfWhole(rows, size);
        boolean alone = whole == null
                ? (typing() ? row.size() > 7 : isMistypedBoard(row, size))
                : (row.size() > 1 && !shortTokens)
                        || (lookahead != Lookahead.PATIENT
                                && whole.boards().get(0).size().cells() > TILES_OF_AN_AMBIGUOUS_LINE);
        if (alone) {
            headings.emit(row.line(), () -> whole != null ? whole : OneLine.read(rows, size));
        }
        return alone;
    }

    /** Whether a line has the length and the numbers of a board, but a repeat or a word that no row could have. */
    private static boolean isMistypedBoard(Row row, @Nullable Size size) {
        if (row.cells().stream().anyMatch(cell -> cell.length() >= 9 && Titles.areTiles(cell))) {
            return true;
        }
        return row.size() > TILES_OF_AN_AMBIGUOUS_LINE
                && Assembler.shape(row.size(), size) != null
                && row.cells().stream().allMatch(cell -> Row.number(cell) <= row.size())
                && row.cells().stream()
                                .filter(cell -> cell.length() == 1 || Row.number(cell) >= 0)
                                .distinct()
                                .count()
                        < row.size();
    }
}
