package npuzzle.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** Reads lines of free text: rules, titles, sizes and tiles. */
final class PlainReader {
    private final Lines lines;
    private final Grouper grouper;
    private final Outcomes out;
    private final Markup markup;
    private final @Nullable LabelReader labels;

    PlainReader(Lines lines, Grouper grouper, Outcomes out) {
        this.lines = lines;
        this.grouper = grouper;
        this.out = out;
        markup = new Markup(lines, grouper);
        labels = out.options.rules().labels() ? new LabelReader(lines, grouper.headings, out.options) : null;
    }

    void read(String line) {
        if (labels != null) {
            labels.read(line);
            return;
        }
        String text = markup.strip(Lines.bare(line));
        if (!Brackets.isBareList(text.strip()) && Brackets.beginIn(text)) {
            new Brackets(lines, grouper, out, this::readWords).read(text);
        } else if (!Lines.hasLetterOrDigit(text)) {
            if (!Lines.isComment(line)) {
                readMarks(text);
            }
        } else if (!NumberedGrid.read(text, lines, grouper)) {
            readWords(text);
        }
    }

    /** A label may begin with #, so among labels only their reader can tell. */
    boolean isComment(String line) {
        return labels == null && Lines.isComment(line);
    }

    /** Reads a line that must be one puzzle, or a row of one grid, of labels. */
    void readLabels(String line, boolean wholePuzzle) {
        read(line);
        if (wholePuzzle) {
            Objects.requireNonNull(labels).finish();
        }
    }

    /** Input of another kind follows. */
    void interrupt() {
        if (labels != null) {
            labels.finish();
        }
        grouper.interrupt();
    }

    void finish() {
        interrupt();
        grouper.headings.numbering.finish();
    }

    /** Reads a line that must be one puzzle. */
    void readPuzzle(String text) {
        Titles.Parts parts = Titles.split(text);
        int line = lines.number();
        if (parts.title() != null && !parts.tiles().isEmpty()) {
            grouper.title(parts.title(), Role.in(parts.title()), line);
        }
        grouper.whole(line, () -> {
            if (parts.tiles().isEmpty()) {
                throw new InputException(InputException.quote(text.strip()) + " is not a board");
            }
            OneLine read = puzzle(parts.tiles());
            List<Cells> boards = read.boards();
            return boards.size() == 1 ? read : new OneLine(null, boards.subList(0, 1), boards.get(1));
        });
    }

    /** Reads a block of lines, each of which must be a row of one grid. */
    void readGrid(String first) {
        int line = lines.number();
        List<Row> rows = new ArrayList<>();
        for (String text = first; text != null; text = lines.next()) {
            if (text.isBlank()) {
                break;
            }
            String bare = Lines.bare(text);
            if (!bare.isBlank() && rows.size() <= Size.MAX_SIDE) {
                Row row = Splitter.onlyRow(bare, lines.number());
                boolean unspaced = row.size() == 1 && row.leading() + row.trailing() == 0 && Titles.areTiles(bare);
                rows.add(
                        unspaced
                                ? Row.ofCharacters(row.cells().get(0), row.line())
                                : row.size() > 0 ? row : new Row(List.of(bare.strip()), row.line()));
            }
        }
        grouper.whole(line, () -> {
            if (rows.size() < 2) {
                throw new InputException(
                        InputException.quote(first.strip()) + " stands alone, but a grid has several rows");
            }
            return new OneLine(null, List.of(Assembler.board(rows, grouper.declared)));
        });
    }

    private void readMarks(String text) {
        String marks = text.strip();
        List<String> cells = Titles.tokens(text);
        if (cells.isEmpty() && !marks.isEmpty()) {
            int separators =
                    (int) marks.chars().filter(c -> ",;|".indexOf(c) >= 0).count();
            boolean framed = marks.startsWith("|");
            cells = Collections.nCopies(framed ? separators - 1 : separators + 1, framed ? " " : "");
        }
        if (marks.length() == 1 && "_*.-".contains(marks)) {
            grouper.marks(new Row(cells, lines.number()));
        } else if (cells.size() > 1
                && cells.stream().allMatch(cell -> cell.isEmpty() || (cell.length() == 1 && !"+=~".contains(cell)))) {
            grouper.marks(new Row(cells, lines.number()));
        }
        if (text.chars().allMatch(c -> " \t,;\"".indexOf(c) >= 0)) {
            grouper.emptyLine();
        }
    }

    private void readWords(String text) {
        int line = lines.number();
        String tiles = text;
        if (Lines.hasLetter(text) || text.indexOf(':') >= 0) {
            Titles.Parts parts = Titles.split(text);
            tiles = parts.tiles();
            String[] nameAndValue = tiles.isEmpty() ? text.replace('=', ':').split(":", 2) : new String[0];
            if (nameAndValue.length == 2 && Role.named(nameAndValue[0]) == Role.GOAL && Goals.isName(nameAndValue[1])) {
                grouper.interrupt();
                out.error(line, "a goal's name goes after --goal, or after 'to' on the start's line");
            } else if (parts.title() != null) {
                grouper.title(parts.title(), Role.in(parts.title()), line);
            }
            if (OneLine.indexOfTo(tiles) >= 0) {
                grouper.whole(line, () -> puzzle(parts.tiles()));
                return;
            }
        }
        List<Row> rows = Splitter.rows(tiles, line);
        if (!rows.isEmpty() && !(rows.size() == 1 && readSides(rows.get(0)))) {
            grouper.tiles(rows);
        }
    }

    private OneLine puzzle(String text) {
        int to = OneLine.indexOfTo(text);
        List<Row> start = Splitter.rows(to < 0 ? text : text.substring(0, to), lines.number());
        return OneLine.read(text, lines.number(), start.isEmpty() ? null : grouper.sizeFor(start));
    }

    /** Takes a line of two numbers if it is a judge's: the sides of the grid below, or the {@code 0 0} that closes. */
    private boolean readSides(Row row) {
        if (row.size() != 2 || markup.typeset() || !grouper.betweenBoards()) {
            return false;
        }
        int one = Row.number(row.cells().get(0));
        int other = Row.number(row.cells().get(1));
        Size sides = Assembler.size(one, other);
        if (one == 0 && other == 0) {
            grouper.endBoard();
            return true;
        }
        boolean heads = sides != null && (one == other || headsGrid(row, sides));
        if (sides != null && heads) {
            grouper.sides(sides, row.line());
        }
        return heads;
    }

    /** Where the two numbers could also be a row, they are sides only if a whole grid of those sides follows. */
    private boolean headsGrid(Row row, Size sides) {
        int gap = lines.peekBare(0).isBlank() && !grouper.typing() ? 1 : 0;
        String first = lines.peekBare(gap);
        int width = Titles.areTiles(first) && first.indexOf(':') < 0
                ? Splitter.onlyRow(first, 0).size()
                : 0;
        boolean fits = width == sides.width() || width == sides.height() || width == sides.cells();
        if (fits && width > 2 && row.gap() < 0 && row.leading() + row.trailing() == 0) {
            return true;
        }
        List<Row> rows = new ArrayList<>(List.of(row));
        for (int i = 0; i < Math.max(sides.width(), sides.height()); i++) {
            Row next = rowAhead(gap + i);
            if (next.size() == 0 || next.size() > Math.max(sides.width(), sides.height()) || !rows.add(next)) {
                return false;
            }
            Cells below = Assembler.boardIfWhole(rows.subList(1, rows.size()), null);
            if (below != null && below.size().cells() == sides.cells() && rows.size() > 2) {
                return !areTwoGrids(rows.subList(0, rows.size() - 1), gap + i);
            }
            boolean answerIsDue =
                    grouper.typing() || grouper.declared != null || grouper.headings.numbering.height(2) > 0;
            if (answerIsDue && Assembler.boardIfWhole(rows, grouper.declared) != null) {
                return false;
            }
        }
        return false;
    }

    /** Whether some rows are a board and as many lines from one ahead are another, without stranding a last row. */
    private boolean areTwoGrids(List<Row> first, int ahead) {
        int height = first.size();
        return Assembler.boardIfWhole(first, null) != null
                && isGrid(ahead, height)
                && !(isGrid(ahead + 1, height) && rowAhead(ahead + 1 + height).size() == 0);
    }

    private boolean isGrid(int ahead, int height) {
        List<Row> rows =
                IntStream.range(ahead, ahead + height).mapToObj(this::rowAhead).toList();
        return Assembler.boardIfWhole(rows, null) != null;
    }

    private Row rowAhead(int ahead) {
        Row row = Splitter.onlyRow(lines.peekBare(ahead), 0);
        return row.size() == 1 && row.leading() + row.trailing() == 0
                ? Row.ofCharacters(row.cells().get(0), 0)
                : row;
    }
}
