package npuzzle.input.text;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import npuzzle.board.Size;
import npuzzle.input.BoardReader;
import npuzzle.input.Entry;
import npuzzle.input.Extras;
import npuzzle.input.InputException;
import npuzzle.input.Lines;
import npuzzle.input.ReadOptions;
import npuzzle.input.Role;
import npuzzle.input.text.Blocks.Block;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Fault;
import npuzzle.input.tiles.Judge;
import npuzzle.input.tiles.LabelJudge;
import npuzzle.input.tiles.NumberJudge;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** Walks through the pieces of a text. Each block of tiles becomes an entry, with its title and the goal on its line. */
public final class TextReader {
    /** It ends some files of sized boards. */
    static final String CLOSING_LINE = "0 0";

    private final Lines lines;
    private final ReadOptions options;
    private final Consumer<Entry> entries;
    private final Judge judge;
    private final Pieces pieces;
    private final Blocks blocks;
    private final int fewestTiles;

    /** What is known of every board's size, and what the line above says of the next one's. */
    private final Sides always;

    private Sides above = Sides.NONE;

    /** The latest title, until a board takes it. */
    private String title = "";

    private int titleLine;

    /** The shape is that of a board on one line, if it has as many cells. */
    public TextReader(Lines lines, ReadOptions options, @Nullable Size shape, Consumer<Entry> entries) {
        this.lines = lines;
        this.options = options;
        this.entries = entries;
        Size size = options.size() != null ? options.size() : shape;
        always = Sides.of(size);
        fewestTiles = size == null ? Words.FEWEST_TILES : Math.min(Words.FEWEST_TILES, size.cells() - 1);
        judge = options.rules().labels()
                ? new LabelJudge(Objects.requireNonNullElse(options.rules().blank(), "_"))
                : NumberJudge.INSTANCE;
        pieces = new Pieces(lines, options, judge, fewestTiles);
        blocks = judge instanceof LabelJudge labels
                ? new LabelBlocks(pieces, labels)
                : new NumberBlocks(pieces, new Candidates(pieces), fewestTiles);
    }

    /** Reads to the end, and gives each entry as soon as it is certain. */
    public void read() {
        for (Piece piece = pieces.at(0); !piece.is(Piece.Kind.END); piece = pieces.at(0)) {
            if (piece.is(Piece.Kind.TILES)) {
                readTiles(piece);
                continue;
            } else if (piece.is(Piece.Kind.TITLE)) {
                readTitle(piece);
            } else if (piece.is(Piece.Kind.GOAL)) {
                lines.skipped(piece.line(), piece.text());
            }
            pieces.take(1);
        }
        if (Role.marked(title) == Role.START
                || (!title.isEmpty() && !Role.twoMarks(title).isEmpty())) {
            fail(titleLine, "no board follows this mark; a mark goes above its board", Entry.Bad.UNKNOWN, false);
        }
        setTitle("", 0);
    }

    private void readTitle(Piece piece) {
        Piece before = pieces.at(-1);
        boolean caption = before.line() == piece.line()
                && !pieces.onLine(1, piece.line()).is(Piece.Kind.TILES)
                && title.isEmpty();
        if (Role.namesGoal(piece.text()) || (caption && Role.marked(piece.text()) != Role.NONE)) {
            String cause = "a mark goes above or before its board, and a goal's name after 'to' or --goal";
            fail(piece.line(), cause, Entry.Bad.UNKNOWN, false);
        } else if (caption) {
            lines.skipped(piece.line(), piece.text());
        } else {
            setTitle(piece.text(), piece.line());
        }
    }

    /** A title that no board took is skipped, unless the new one lengthens it. */
    private void setTitle(String text, int line) {
        if (!title.isEmpty() && line != titleLine) {
            lines.skipped(titleLine, title);
        }
        title = text;
        titleLine = line;
    }

    /** A board's number does not replace its mark. */
    private void addToTitle(String number, int line) {
        if (!number.isEmpty() && Role.marked(title) == Role.NONE) {
            setTitle(line == titleLine ? (title + " " + number).strip() : number, line);
        }
    }

    private void readTiles(Piece piece) {
        Sides sides = above.binding() || always.sizes().isEmpty() ? above : always;
        Block block = blocks.boards(sides);
        if (block == null && above.height(piece.row().width()) == 0 && blocks.isHeading(0)) {
            readHeading(piece);
            return;
        }
        List<Piece> taken = pieces.take((block != null ? block.last() : blocks.endOfError()) + 1);
        int line = taken.get(taken.size() - 1).line();
        while (pieces.onLine(0, line).is(Piece.Kind.END_OF_LIST)) {
            pieces.take(1);
        }
        String goal = pieces.onLine(0, line).is(Piece.Kind.GOAL)
                ? pieces.take(1).get(0).text()
                : null;
        if (block == null) {
            readError(taken.stream().flatMap(each -> each.rows().stream()).toList(), sides, goal != null);
        } else {
            try {
                readBoards(block, taken, goal);
            } catch (InputException e) {
                fail(
                        piece.line(),
                        String.valueOf(e.getMessage()),
                        goal != null || block.boards().size() > 1 ? 2 : 1,
                        false);
            }
        }
        above = Sides.NONE;
    }

    private void readHeading(Piece piece) {
        pieces.take(1);
        Sides sides = Sides.of(piece.row());
        String text = piece.text().strip();
        above = above.binding() && !sides.binding() ? above : sides;
        if (sides.binding()) {
            return;
        } else if (piece.line() == titleLine || pieces.onLine(0, piece.line()).is(Piece.Kind.TILES)) {
            addToTitle(text, piece.line());
        } else if (Tokens.number(text) < 0 || text.length() > 3) {
            setTitle(text, piece.line());
        }
    }

    private void readBoards(Block block, List<Piece> taken, @Nullable String goalText) {
        int line = taken.get(0).line();
        List<Cells> boards = block.boards();
        addToTitle(block.name(), line);
        if (options.size() != null && !options.size().equals(block.size())) {
            throw new InputException("the board is " + block.size() + ", but it should be " + options.size());
        } else if (above.binding() && !above.fit(block.size())) {
            throw new InputException("the board is " + block.size() + ", but the size before it says "
                    + above.sizes().get(0));
        } else if (goalText != null && boards.size() > 1) {
            throw new InputException("this line has more than one start and one goal");
        }
        List<String> marks = boards.size() == 2 ? Role.twoMarks(title) : List.of();
        boolean linked = taken.size() == 1
                || taken.stream().anyMatch(piece -> piece.text().contains(Decoration.ARROW));
        if (goalText != null) {
            Entry.Found goal = BoardReader.goal(goalText, boards.get(0), options);
            boolean turned = !goal.title().isEmpty() && Role.isGoalFirst(title, goal.title());
            title = turned ? goal.title() : title;
            add(line, turned ? goal.board() : boards.get(0), turned ? boards.get(0) : goal.board());
        } else if (boards.size() == 2 && (linked || !marks.isEmpty())) {
            int start = (marks.isEmpty() ? Role.isGoalFirst(title, "") : Role.isGoalFirst(marks.get(0), marks.get(1)))
                    ? 1
                    : 0;
            title = marks.isEmpty() ? title : "";
            add(line, boards.get(start), boards.get(1 - start));
        } else {
            boards.forEach(board -> add(line, board, null));
        }
    }

    private void readError(List<Row> rows, Sides sides, boolean withGoal) {
        if (options.pace() != ReadOptions.Pace.TYPED
                && !options.rules().labels()
                && NumberBlocks.areFew(rows, fewestTiles)) {
            rows.stream()
                    .filter(row -> !row.toString().equals(CLOSING_LINE))
                    .forEach(row -> lines.skipped(row.line(), row.toString()));
            return;
        }
        Fault fault = Fault.of(rows, sides.shape(), judge);
        fail(fault.line(), fault.cause(), withGoal ? 2 : boardsIn(rows), fault.unfinished());
    }

    /** An error is one board if few of its tiles repeat, and two if one line has nearly all of them twice. */
    private static int boardsIn(List<Row> rows) {
        List<String> cells = rows.stream()
                .flatMap(row -> (row.width() <= 2 && row.first().length() > 2 ? row.spelt() : row).filled().stream())
                .toList();
        long kinds = cells.stream().distinct().count();
        boolean oneLine = rows.get(0).line() == rows.get(rows.size() - 1).line();
        return kinds >= 4 && cells.size() <= kinds + 2
                ? 1
                : oneLine && kinds >= 4 && Math.abs(cells.size() - 2 * kinds) <= 4 ? 2 : Entry.Bad.UNKNOWN;
    }

    private void add(int line, Cells board, @Nullable Cells goal) {
        entries.accept(new Entry.Found(title, lines.at(line), board, goal, Extras.NONE));
        title = "";
    }

    private void fail(int line, String cause, int boards, boolean unfinished) {
        entries.accept(new Entry.Bad(title, lines.at(line), cause, boards, unfinished, Extras.NONE));
        title = "";
    }
}
