package npuzzle.input.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import npuzzle.board.Size;
import npuzzle.input.Diagnostics;
import npuzzle.input.Entry;
import npuzzle.input.Extras;
import npuzzle.input.Goals;
import npuzzle.input.InputException;
import npuzzle.input.InputFormat;
import npuzzle.input.Position;
import npuzzle.input.ReadOptions;
import npuzzle.input.Role;
import npuzzle.input.layout.Line;
import npuzzle.input.layout.LineScanner;
import npuzzle.input.tiles.Alphabet;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.LabelAlphabet;
import npuzzle.input.tiles.Reading;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Shapes;
import npuzzle.input.tiles.WholeLine;
import org.jspecify.annotations.Nullable;

/**
 * Reads entries from plain lines. At each line of tiles it takes the first of these that the judge accepts: a size with
 * the rows that it announces, the line alone, and rows up to a title or a repeated tile. Anything else is a heading if
 * it looks like one, and otherwise one error.
 */
public final class TextReader {
    /** More numbers than a count, a place and a side are an error, which need not wait for their end. */
    private static final int MOST_NUMBERS_IN_A_HEADING = 8;

    private final LineScanner lines;
    private final Diagnostics diagnostics;
    private final ReadOptions options;
    private final @Nullable Advice advice;
    private final Consumer<Entry> entries;
    private final Alphabet alphabet;
    private final Tally tally;
    private final Grids grids;
    private final Headings headings;
    private final Typos typos;
    private final PartialGoals partialGoals;
    private final @Nullable Size shape;
    private Heading heading;
    private PartialGoals.@Nullable Start previous;

    /** A board on one line takes the {@code shape} if it has as many cells. */
    public TextReader(
            LineScanner lines,
            Diagnostics diagnostics,
            @Nullable Advice advice,
            @Nullable Size shape,
            Consumer<Entry> entries) {
        this.lines = lines;
        this.diagnostics = diagnostics;
        this.advice = advice;
        this.shape = shape;
        this.entries = entries;
        options = diagnostics.options();
        alphabet = Alphabet.of(options.rules());
        tally = new Tally(diagnostics, entries);
        grids = new Grids(lines, options, this::goalIsDue);
        headings = new Headings(lines, grids, tally);
        typos = new Typos(lines, grids, headings, tally);
        partialGoals = new PartialGoals(lines, grids, options);
        heading = new Heading(diagnostics);
    }

    public void read() {
        for (Line line = lines.peek(0); line != null; line = lines.peek(0)) {
            Block block = blockAt(line);
            if (block != null) {
                emit(block, line instanceof Line.Tiles tiles ? tiles.goal() : null);
                continue;
            }
            lines.take(1);
            if (line instanceof Line.Title title) {
                heading.add(title);
            } else if (line instanceof Line.Parsed parsed) {
                pass(parsed.entry());
            } else if (line instanceof Line.Fault fault) {
                pass(diagnostics.error(fault.number(), fault.cause()));
            } else if (heading.numbers.size() == MOST_NUMBERS_IN_A_HEADING) {
                dropHeading(false);
            }
        }
        dropHeading(false);
        tally.finish();
    }

    private @Nullable Block blockAt(Line line) {
        if (alphabet instanceof LabelAlphabet labels && line instanceof Line.Tiles tiles) {
            return labelled(tiles, labels);
        }
        if (goalIsDue() && !options.rules().labels()) {
            Size sides = sidesOfGoal();
            if (sides != null && line instanceof Line.Tiles) {
                heading.add(sides);
            }
            if (sides != null || (previous != null && partialGoals.beginsWithDivider(previous))) {
                return null;
            }
            // A name such as Q2 would pass for a row, with Q as the blank.
            boolean isName = line instanceof Line.Tiles tiles && Chars.hasLetter(tiles.lone()) && headings.isHeading(0);
            Block goal = isName ? null : partialGoal(line);
            if (goal != null) {
                return goal;
            }
        }
        if (line instanceof Line.Marks marks && goalIsDue()) {
            return partialGoals.beginningWith(marks.row(), previous, hint(), heading.role() == Role.GOAL);
        }
        return line instanceof Line.Tiles tiles ? numbered(tiles) : null;
    }

    /** The sides on the next line but for dividers, if the start had the same. Otherwise they may be a row. */
    private @Nullable Size sidesOfGoal() {
        if (previous == null || !previous.belowSides() || heading.sides() != null) {
            return null;
        }
        Size sides = lines.peek(grids.rowAfter(0)) instanceof Line.Tiles line
                        && line.row().size() == 2
                ? Heading.sidesIn(line)
                : null;
        return sides != null && Heading.matches(sides, previous.size()) ? sides : null;
    }

    /** Stars do not show where a goal ends, so it takes its size from its start, or else from its heading. */
    private @Nullable Block partialGoal(Line line) {
        int written = line instanceof Line.Tiles tiles
                ? tiles.cells().size()
                : line instanceof Line.Marks marks ? marks.row().size() : 0;
        int width = previous != null ? previous.size().width() : written;
        int announced = heading.height(width, tally);
        Size size = previous != null ? previous.size() : Shapes.size(width, announced);
        return size == null ? null : partialGoals.ofSize(size, size.height() == announced);
    }

    /** The board or the fault that begins at a line. Null if the line has gone into the heading. */
    private @Nullable Block numbered(Line.Tiles line) {
        if (headings.isHeading(0)) {
            heading.add(line.row());
            return null;
        }
        Block announced = announced(line);
        if (announced != null || Heading.isEnd(line)) {
            return announced;
        } else if (heading.sides() == null && headings.announces(0)) {
            heading.add(Objects.requireNonNull(Heading.sidesIn(line)));
            return null;
        }
        Block block = typos.next(hint());
        boolean heads = block.boards() == null && (addsNumberOrTitle(line, block) || addsSidesAndCount(line, block));
        return heads ? null : block;
    }

    /** The rows that the heading or the user has announced, if they begin at this line. */
    private @Nullable Block announced(Line.Tiles line) {
        Row row = line.row();
        int width = row.spelled().size();
        int height = Math.max(heading.height(width, tally), row.hasEmptyCell() ? heading.height(width + 1, tally) : 0);
        boolean whole = line.kind() == Line.Kind.WHOLE || (row.size() > 1 && row.isInGroups());
        // A lone number may be a count, so it settles the height only where an answer is due.
        if (height == 0 || whole || !(options.streaming() || heading.sides() != null)) {
            return null;
        }
        Block block = grids.announced(height, options.size() != null || heading.sides() != null);
        boolean beginsWithHeading =
                block != null && block.boards() == null && (Heading.mayBe(line) || headings.announces(0));
        return beginsWithHeading ? null : block;
    }

    /** Adds a line that is no board to the heading, if it looks like a number or a title and something follows it. */
    private boolean addsNumberOrTitle(Line.Tiles line, Block stray) {
        if (!Heading.mayBe(line) || stray.rows().size() > 2) {
            return false;
        }
        String lone = line.lone();
        int below = grids.rowAfter(1);
        // Two lone numbers may be a count and a side.
        boolean alone = stray.rows().size() == 1
                || (!lone.isEmpty()
                        && stray.rows().stream().allMatch(row -> row.toString().matches("-?\\d+")));
        boolean followed = lone.isEmpty()
                ? grids.boardAt(below) != null
                : lone.length() <= 2 || Chars.hasLetter(lone) || lines.peek(grids.rowAfter(stray.end())) != null;
        boolean heads = alone
                && followed
                && headings.mayHead(
                        line,
                        lines.peek(below) instanceof Line.Tiles next
                                ? next.lone().length()
                                : 0);
        if (heads) {
            heading.add(line.row());
        }
        return heads;
    }

    /** Adds a first line such as {@code 3 3 2} to the heading, if a board of those sides follows. */
    private boolean addsSidesAndCount(Line.Tiles line, Block stray) {
        Row row = line.row();
        Size sides = Heading.sidesIn(line);
        int count = row.size() == 3 && stray.rows().size() == 1 && tally.boards() == 0
                ? Chars.number(row.cells().get(2))
                : 0;
        Block below = sides == null || count < 1 ? null : grids.boardAt(grids.rowAfter(1));
        if (sides == null
                || below == null
                || !Heading.matches(sides, below.board().size())) {
            return false;
        }
        heading.add(sides);
        tally.expect(count, row.line(), null);
        return true;
    }

    /** Labels may repeat, so an empty line ends their grid. A long line with the blank in it is a board by itself. */
    private @Nullable Block labelled(Line.Tiles line, LabelAlphabet labels) {
        int width = labels.cells(line.row()).size();
        int height = heading.height(width, tally);
        Cells alone = labels.accepted(line.rows(), hint());
        boolean whole = line.kind() == Line.Kind.WHOLE
                || (height == 0
                        && alone != null
                        && labels.hasBlank(line.rows())
                        && (width > WholeLine.TILES_THAT_MAY_BE_A_ROW
                                || alone.size().equals(options.size())));
        boolean isNumber =
                Chars.number(line.lone()) >= 2 && line.row().columns().size() != 2;
        if (!whole
                && isNumber
                && (line.lone().length() <= 2
                        || (lines.peek(1) instanceof Line.Tiles below
                                && below.lone().length() != width))) {
            heading.add(line.row());
            return null;
        }
        List<Row> rows = new ArrayList<>(line.rows());
        while (!whole
                && rows.size() != height
                && rows.size() <= Size.MAX_SIDE
                && lines.peek(rows.size()) instanceof Line.Tiles below
                && below.kind() != Line.Kind.WHOLE) {
            rows.add(below.row());
        }
        return new Block(rows, whole ? 1 : rows.size(), null);
    }

    private boolean goalIsDue() {
        return heading.role() == Role.UNSAID ? tally.goalIsDue() : heading.role() == Role.GOAL;
    }

    private @Nullable Size hint() {
        return heading.hint() != null ? heading.hint() : shape;
    }

    /** Takes a block's lines, and hands on its boards or its error. */
    private void emit(Block block, @Nullable String goal) {
        List<Row> rows = block.rows();
        lines.take(block.end());
        for (Entry entry : entriesOf(block, goal)) {
            Entry advised =
                    advice == null ? entry : advice.about(entry, rows.get(0).line(), block.lastLine());
            Size size = advised instanceof Entry.Found board ? board.board().size() : null;
            previous = size == null ? null : new PartialGoals.Start(size, block, heading.sides() != null);
            tally.add(heading.numbers, size);
            heading.numbers.clear();
            entries.accept(advised);
        }
        heading = new Heading(diagnostics);
        // A grid that is too high is one error, however far it goes on.
        while (rows.size() > Size.MAX_SIDE
                && lines.peek(0) instanceof Line.Tiles more
                && more.row().size() == rows.get(0).size()) {
            lines.take(1);
        }
    }

    private List<Entry> entriesOf(Block block, @Nullable String goalText) {
        WholeLine line = block.boards();
        if (line == null) {
            Reading reading = alphabet.judge(block.rows(), hint());
            if (reading instanceof Reading.Fault fault) {
                return List.of(new Entry.Bad(
                        heading.title(),
                        diagnostics.at(fault.line()),
                        fault.cause().get()));
            }
            line = WholeLine.of((Cells) reading);
        }
        Position position = diagnostics.at(block.rows().get(0).line());
        Size announced = options.size() != null ? options.size() : heading.sides();
        announced = announced == null && previous != null && tally.goalIsDue() ? previous.size() : announced;
        Cells first =
                announced == null || Heading.matches(announced, line.first().size())
                        ? line.first()
                        : line.first().fitted(announced);
        Cells second = line.boards().size() > 1 ? line.boards().get(1) : null;
        Cells goal = options.format() == InputFormat.LINE ? second : null;
        String cause = second != null && goalText != null
                ? "'to' needs one board before it"
                : heading.refuses(first.size(), position.line());
        try {
            goal = cause == null && goalText != null ? Goals.forStart(goalText, first, options) : goal;
        } catch (InputException e) {
            cause = String.valueOf(e.getMessage());
        }
        if (cause != null) {
            return List.of(new Entry.Bad(heading.title(), position, cause));
        }
        String name = heading.name(line.name(), goal != null, first.size(), position.line());
        Entry entry =
                new Entry.Found(name, position, goal == null ? heading.role() : Role.UNSAID, first, goal, Extras.NONE);
        return second == null || goal != null
                ? List.of(entry)
                : List.of(entry, new Entry.Found(null, position, Role.UNSAID, second, null, Extras.NONE));
    }

    /** Hands on an entry that a layout has made. */
    private void pass(Entry entry) {
        dropHeading(entry instanceof Entry.Bad);
        tally.add(List.of(), null);
        entries.accept(entry);
    }

    /** Accounts for a heading that no grid follows. */
    private void dropHeading(boolean errorFollows) {
        heading.skipTitle();
        tally.addWithoutGrid(heading.numbers);
        Size sides = heading.sides();
        if (sides != null && !errorFollows) {
            entries.accept(diagnostics.error(
                    lines.number(), "no board follows the size " + sides.width() + " by " + sides.height()));
        }
        heading = new Heading(diagnostics);
    }
}
