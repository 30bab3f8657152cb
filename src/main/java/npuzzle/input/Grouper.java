package npuzzle.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import npuzzle.board.Board;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** Decides which lines of tiles make one board, and gives each board the title above it. */
final class Grouper {
    private static final int TILES_OF_AN_AMBIGUOUS_LINE = 4;
    private static final int SHORTEST_UNSPACED_BOARD = 9;

    private final @Nullable String file;
    private final @Nullable Size declared;
    private final Lookahead lookahead;
    private final Consumer<Entry> entries;
    private final Numbering numbering;

    /** Lines of one token, which later lines will show to be sizes, counts, unspaced rows or a column of tiles. */
    private final List<Row> loneTokens = new ArrayList<>();

    private RowStack stack = new RowStack();
    private @Nullable String title;
    private Role role = Role.UNSAID;
    private boolean afterEmptyLine;
    private boolean skippingOversizedGrid;

    Grouper(@Nullable String file, @Nullable Size declared, Lookahead lookahead, Consumer<Entry> entries) {
        this.file = file;
        this.declared = declared;
        this.lookahead = lookahead;
        this.entries = entries;
        numbering =
                new Numbering((line, cause) -> entries.accept(new Entry.Bad(null, new Position(file, line), cause)));
    }

    void emptyLine() {
        afterEmptyLine = true;
        skippingOversizedGrid = false;
        if (lookahead == Lookahead.TYPING) {
            endBoard();
        }
    }

    void title(String text) {
        endBoard();
        Role said = Role.in(text);
        role = said != Role.UNSAID || title != null ? said : role;
        title = text.isEmpty() || Role.isGeneric(text) ? title : text;
    }

    /** Takes a line of tiles, as its marked rows or as one row. */
    void tiles(List<Row> rows) {
        Row row = rows.get(0);
        String first = row.cells().get(0);
        boolean lone = rows.size() == 1 && row.size() == 1;
        if (lone
                && (row.gap() >= 0 || row.leading() + row.trailing() > 0)
                && (stack.isEmpty() ? first.length() == 1 && row.leading() > 0 : stack.width() == 2)) {
            lone = false; // a row of two, whose other cell is empty
        }
        if (lone
                && first.length() < SHORTEST_UNSPACED_BOARD
                && (declared == null || first.length() != declared.cells())) {
            loneToken(row);
        } else {
            settleLoneTokens(true);
            if (rows.size() > 1) {
                endGrid();
                emit(row.line(), () -> OneLine.read(rows, declared));
            } else if (row.size() == 2
                    && stack.isEmpty()
                    && first.equals(row.cells().get(1))
                    && Row.number(first) > 1) {
                numbering.read(Row.number(first), row.line()); // "4 4" can be no row
            } else {
                row(lone ? Row.ofCharacters(first, row.line()) : row);
            }
        }
        afterEmptyLine = false;
    }

    /** Takes a line of one mark, which is a blank among tiles that come one a line, and else only a rule. */
    void loneBlank(String mark, int line) {
        if (!loneTokens.isEmpty()) {
            loneToken(new Row(List.of(mark), line));
        }
    }

    /** Takes a line that carries its own goal, or an error. */
    void puzzle(int line, Supplier<Entry.Found> puzzle) {
        settleLoneTokens(true);
        endGrid();
        try {
            Entry.Found found = puzzle.get();
            send(new Entry.Found(
                    title != null ? title : found.name(), found.position(), Role.UNSAID, found.board(), found.goal()));
        } catch (InputException e) {
            send(bad(line, e));
        }
    }

    void endBoard() {
        settleLoneTokens(false);
        endGrid();
        skippingOversizedGrid = false;
    }

    void finish() {
        endBoard();
        numbering.finish();
    }

    private void row(Row row) {
        if (!stack.isEmpty() && stack.endsBefore(row, afterEmptyLine)) {
            endGrid();
        }
        if (stack.isEmpty() && standsAlone(row)) {
            skippingOversizedGrid = false;
        } else if (!skippingOversizedGrid) {
            stack.add(row, afterEmptyLine);
            int height = stack.rows().size();
            skippingOversizedGrid = height > Size.MAX_SIDE || (height > 1 && row.size() > Size.MAX_SIDE);
            boolean asDeclared = declared != null
                    ? height == declared.height()
                    : height == numbering.pending() && height == row.size();
            if (skippingOversizedGrid
                    || (asDeclared && lookahead != Lookahead.PATIENT)
                    || (lookahead == Lookahead.TYPING && stack.looksFinished())) {
                endGrid();
            }
        }
    }

    /** Gives up a line at once if it cannot be the first row of a grid, or if the lookahead demands it. */
    private boolean standsAlone(Row row) {
        if (row.size() == (declared != null ? declared.width() : numbering.pending())
                && row.cells().get(0).length() < 3) {
            return false;
        }
        OneLine whole = OneLine.readIfWhole(List.of(row), declared);
        boolean unspaced = row.size() > 1 && row.cells().get(0).length() > 2;
        if (whole != null
                && (unspaced
                        || (lookahead != Lookahead.PATIENT
                                && whole.boards().get(0).size().cells() > TILES_OF_AN_AMBIGUOUS_LINE))) {
            emit(row.line(), () -> whole);
            return true;
        }
        boolean mistyped = whole == null && (lookahead == Lookahead.TYPING ? row.size() > 7 : isMistypedBoard(row));
        if (mistyped) {
            emit(row.line(), () -> OneLine.read(List.of(row), declared));
        }
        return mistyped;
    }

    /** Whether a line has the length and the numbers of a board, but a repeat or a word that no row could have. */
    private boolean isMistypedBoard(Row row) {
        return row.size() > TILES_OF_AN_AMBIGUOUS_LINE
                && Assembler.shape(row.size(), declared) != null
                && row.cells().stream().allMatch(cell -> Row.number(cell) <= row.size())
                && row.cells().stream()
                                .filter(cell -> cell.length() == 1 || Row.number(cell) >= 0)
                                .distinct()
                                .count()
                        < row.size();
    }

    private void loneToken(Row row) {
        String token = row.cells().get(0);
        if (loneTokens.isEmpty() && !stack.isEmpty() && stack.width() == token.length() && token.length() > 2) {
            row(Row.ofCharacters(token, row.line()));
            return;
        }
        loneTokens.add(row);
        boolean typedInFull = lookahead == Lookahead.TYPING && token.length() > 2;
        if (typedInFull || loneTokens.size() > Splitter.MAX_CELLS_A_LINE) {
            settleLoneTokens(false);
        }
    }

    /** Reads the waiting tokens as a column of tiles if they make one; else each is a number line or an unspaced row. */
    private void settleLoneTokens(boolean boardFollows) {
        if (loneTokens.isEmpty()) {
            return;
        }
        List<Row> lines = List.copyOf(loneTokens);
        loneTokens.clear();
        List<String> tokens = lines.stream().map(row -> row.cells().get(0)).toList();
        Row column = new Row(tokens, lines.get(0).line());
        boolean allShort = tokens.stream().allMatch(token -> token.length() <= 2);
        boolean twoWideRows = allShort && tokens.size() <= 5 && tokens.stream().allMatch(token -> token.length() == 2);
        if (tokens.size() > 2
                && !twoWideRows
                && (allShort || (tokens.size() > 100 && OneLine.readIfWhole(List.of(column), declared) != null))) {
            endGrid();
            emit(column.line(), () -> OneLine.read(List.of(column), declared));
            return;
        }
        for (int i = 0; i < tokens.size(); i++) {
            String token = tokens.get(i);
            boolean likeNeighbour = (i > 0 && tokens.get(i - 1).length() == token.length())
                    || (i + 1 < tokens.size() && tokens.get(i + 1).length() == token.length());
            boolean heads = !likeNeighbour && (i == tokens.size() - 1 ? boardFollows : token.length() <= 2);
            if (token.length() == 1 || heads || token.matches("(\\d+)[xX]\\1")) {
                heading(token, lines.get(i).line());
            } else {
                row(Row.ofCharacters(token, lines.get(i).line()));
            }
        }
    }

    private void heading(String token, int line) {
        endGrid();
        if (Row.number(token) >= 0) {
            numbering.read(Row.number(token), line);
        } else if (token.matches("(\\d{1,3})[xX]\\1")) {
            numbering.read(Row.number(token.substring(0, token.length() / 2)), line);
        } else if (token.length() == 1 || token.matches("[A-Za-z]\\d+|\\d+[xX]\\d+")) {
            title = token;
        } else {
            row(Row.ofCharacters(token, line));
        }
    }

    private void endGrid() {
        if (!stack.isEmpty()) {
            List<Row> rows = stack.rows();
            stack = new RowStack();
            emit(
                    rows.get(0).line(),
                    () -> rows.size() == 1
                            ? OneLine.read(rows, declared)
                            : new OneLine(null, List.of(Assembler.board(rows, declared))));
        }
    }

    private void emit(int line, Supplier<OneLine> reading) {
        OneLine read;
        try {
            read = reading.get();
        } catch (InputException e) {
            send(bad(line, e));
            return;
        }
        for (Board board : read.boards()) {
            send(new Entry.Found(
                    read.name() != null ? read.name() : title, new Position(file, line), role, board, null));
        }
    }

    private Entry bad(int line, InputException fault) {
        return new Entry.Bad(
                title, new Position(file, fault.line() > 0 ? fault.line() : line), String.valueOf(fault.getMessage()));
    }

    private void send(Entry entry) {
        numbering.sawBoard(entry instanceof Entry.Found found ? found.board().size() : null);
        title = null;
        role = Role.UNSAID;
        entries.accept(entry);
    }
}
