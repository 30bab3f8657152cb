package npuzzle.input.text;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import npuzzle.board.Size;
import npuzzle.input.Entry;
import npuzzle.input.Extras;
import npuzzle.input.InputException;
import npuzzle.input.Lines;
import npuzzle.input.Notes;
import npuzzle.input.ReadOptions;
import npuzzle.input.Role;
import npuzzle.input.text.Blocks.Block;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Fault;
import npuzzle.input.tiles.LabelJudge;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** Walks through the pieces of a text. Each block of tiles becomes an entry, with its title and the goal on its line. */
public final class TextReader {
    private final ReadOptions options;
    private final Notes notes;
    private final Consumer<Entry> entries;
    private final Pieces pieces;
    private final Blocks blocks;
    private final Titles titles;

    /** What is known of every board's size, and what the line above says of the next one's. */
    private final @Nullable Sides always;

    private @Nullable Sides above;

    /** @param shape the shape of a board on one line, if it has as many cells */
    public TextReader(Lines lines, ReadOptions options, @Nullable Size shape, Notes notes, Consumer<Entry> entries) {
        this.options = options;
        this.notes = notes;
        this.entries = entries;
        Size known = options.size() != null ? options.size() : shape;
        always = known == null ? null : Sides.of(known);
        titles = new Titles(notes);
        if (options.rules().labels()) {
            LabelJudge judge = new LabelJudge(options.rules().blank());
            pieces = new Pieces(lines, new LabelScanner(lines, judge), options.streaming());
            blocks = new LabelBlocks(pieces, judge);
        } else {
            pieces = new Pieces(lines, new NumberScanner(lines, known), options.streaming());
            blocks = new NumberBlocks(pieces, known);
        }
    }

    /** Reads to the end, and gives each entry as soon as it is certain. */
    public void read() {
        for (Piece piece = pieces.at(0); !piece.is(Piece.Kind.END_OF_INPUT); piece = pieces.at(0)) {
            if (piece.is(Piece.Kind.TILES)) {
                readTiles(piece);
                continue;
            }
            pieces.take(1);
            if (piece.is(Piece.Kind.TITLE) && Role.namesGoal(piece.text())) {
                titles.take();
                entries.accept(Entry.Bad.at(
                        notes.at(piece.line()), "a goal's name goes after its start and 'to', or after --goal"));
            } else if (piece.is(Piece.Kind.TITLE)) {
                titles.add(piece.text(), piece.line());
            }
        }
        if (titles.marksStart()) {
            entries.accept(
                    Entry.Bad.at(notes.at(titles.line()), "no board follows this mark; a mark goes above its board"));
            titles.take();
        }
        titles.skip();
    }

    /** Whether a row is the {@code 0 0} that ends a file of sized boards. */
    static boolean isClosingLine(Row row) {
        return row.width() == 2 && Tokens.consistsOf(row.toString(), "0 ");
    }

    private void readTiles(Piece piece) {
        Sides sides = above != null && (always == null || above.binding()) ? above : always;
        Block block = blocks.boards(0, sides);
        boolean announced =
                above != null && piece.isRow() && above.height(piece.row().width()) > 0;
        if (block == null && !announced && blocks.isHeading(0)) {
            readHeading(piece);
            return;
        }
        if (block == null) {
            readError(piece, sides);
        } else {
            readBoards(piece, block);
        }
        above = null;
    }

    private void readHeading(Piece piece) {
        pieces.take(1);
        Sides sides = Sides.of(piece.row());
        String text = piece.text().strip();
        above = sides != null && (above == null || sides.binding() || !above.binding()) ? sides : above;
        if (sides != null && sides.binding()) {
            return;
        }
        boolean besideBoard = pieces.onLine(0, piece.line()).is(Piece.Kind.TILES);
        if (besideBoard || titles.isOn(piece.line())) {
            titles.addNumber(text, piece.line());
        } else if (Tokens.hasLetter(text)) {
            titles.add(text, piece.line());
        } else if (piece.row().width() > 1 || Tokens.number(piece.row().first()) < 0) {
            notes.skipped(piece.line(), text);
        }
    }

    private void readBoards(Piece first, Block block) {
        Piece last = pieces.at(block.last());
        pieces.take(block.last() + 1);
        if (block.reading().name() != null) {
            titles.addNumber(block.reading().name(), first.line());
        }
        List<Cells> boards = block.reading().boards();
        try {
            requireSize(block.reading().size());
            Sequel sequel = Sequel.take(pieces, blocks, last, boards, options.rules());
            if (sequel.goal() != null) {
                addPair(first, boards.get(0), sequel.goal(), sequel.title());
                return;
            } else if (sequel.title() != null) {
                titles.addCaption(sequel.title(), last.line());
            }
            List<String> marks = boards.size() == 2 ? titles.twoMarks() : List.of();
            if (!marks.isEmpty()) {
                titles.add(marks.get(0), titles.line());
                addPair(first, boards.get(0), boards.get(1), marks.get(1));
            } else if (block.paired()) {
                addPair(first, boards.get(0), boards.get(1), null);
            } else {
                boards.forEach(board -> add(titles.take(), first, board, null));
            }
        } catch (InputException e) {
            int count = dropRestOfLine(last) || block.paired() ? 2 : boards.size() == 1 ? 1 : Entry.Bad.UNKNOWN;
            entries.accept(new Entry.Bad(
                    titles.take(), notes.at(first.line()), String.valueOf(e.getMessage()), count, false, Extras.NONE));
        }
    }

    /** The first board is the start, unless a title before the second turns them round. */
    private void addPair(Piece first, Cells one, Cells other, @Nullable String secondTitle) {
        String title = titles.take();
        if (secondTitle != null && Role.isGoalFirst(title, secondTitle)) {
            add(secondTitle, first, other, one);
        } else {
            add(title, first, one, other);
        }
    }

    private void add(@Nullable String title, Piece first, Cells board, @Nullable Cells goal) {
        entries.accept(new Entry.Found(title, notes.at(first.line()), board, goal, Extras.NONE));
    }

    private void requireSize(Size size) {
        if (options.size() != null && !options.size().equals(size)) {
            throw new InputException("the board is " + size + ", but it should be " + options.size());
        } else if (above != null && above.binding() && !above.fit(size)) {
            throw new InputException("the board is " + size + ", but the size before it says "
                    + above.sizes().get(0));
        }
    }

    private void readError(Piece first, @Nullable Sides sides) {
        List<Row> rows = blocks.takeError(sides);
        if (blocks.isFew(rows) && options.pace() != ReadOptions.Pace.TYPED) {
            rows.stream().filter(row -> !isClosingLine(row)).forEach(row -> notes.skipped(row.line(), row.toString()));
            return;
        }
        Size size = sides == null ? null : sides.shape();
        Fault fault = Fault.of(rows, size, blocks.judge());
        boolean withGoal = dropRestOfLine(Objects.requireNonNull(pieces.tilesBefore(0)));
        entries.accept(new Entry.Bad(
                titles.take(),
                notes.at(fault.line()),
                fault.cause(),
                withGoal ? 2 : Extent.boards(rows),
                first.isRow() && Extent.isUnfinished(blocks.judge().trimmed(Row.spelt(rows)), size),
                Extras.NONE));
    }

    /** Drops the goal of a start that is an error, and returns whether there was one. */
    private boolean dropRestOfLine(Piece last) {
        boolean goal = false;
        boolean ours = !last.listed();
        for (Piece piece = pieces.onLine(0, last.line());
                !piece.is(Piece.Kind.END_OF_INPUT);
                piece = pieces.onLine(0, last.line())) {
            ours |= piece.is(Piece.Kind.TO);
            if (!ours && !piece.is(Piece.Kind.END_OF_LIST)) {
                break;
            }
            goal |= piece.is(Piece.Kind.TO) || piece.is(Piece.Kind.TILES);
            pieces.take(1);
        }
        return goal;
    }
}
