package npuzzle.input.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import npuzzle.board.Size;
import npuzzle.input.layout.GridLayouts;
import npuzzle.input.layout.LineLayouts;
import npuzzle.input.layout.Reading;
import npuzzle.input.text.Blocks.Block;
import npuzzle.input.tiles.Judge;
import npuzzle.input.tiles.NumberJudge;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** The runs of rows that may be boards of numbered tiles. Each method gives the boards that begin at a piece, or null. */
record Candidates(Pieces pieces, int fewestTiles) {
    /** A column holds a start and its goal at most, and their side. */
    private static final int MAX_REPEATS_IN_COLUMN = 3;

    private static final int MAX_DIGITS_OF_A_TILE = 4;

    @Nullable
    Block any(int at, @Nullable Sides sides) {
        Block near = unannounced(at, sides);
        Piece piece = pieces.at(at);
        if (!piece.isRow()) {
            return near;
        }
        // The top of a column, or the numbers above a pandas frame, may be a 2x2 board by chance.
        boolean byChance = near != null
                && near.reading().size().cells() == 4
                && (piece.row().width() == 1 || GridLayouts.numbersColumns(piece.row()));
        if (near != null ? !byChance : announces(at)) {
            return near;
        }
        Block far = column(at, sides);
        far = far != null ? far : read(paragraph(at));
        return far != null ? far : near;
    }

    /** The boards that end where their own rows show it, so that no more is read than they need. */
    @Nullable
    Block near(int at, @Nullable Sides sides) {
        Block block = announced(at, sides);
        return block != null ? block : unannounced(at, sides);
    }

    private @Nullable Block unannounced(int at, @Nullable Sides sides) {
        Block block = line(at, sides);
        return block != null || !pieces.at(at).isRow() ? block : grid(at);
    }

    /** The rows that a size announces. */
    @Nullable
    Block announced(int at, @Nullable Sides sides) {
        int height = announcedHeight(at, sides);
        return height == 0
                ? null
                : read(IntStream.range(at, at + height).boxed().toList());
    }

    /** How many rows a size announces here, or 0 unless all of them follow. */
    int announcedHeight(int at, @Nullable Sides sides) {
        Piece piece = pieces.at(at);
        int height = sides == null || !piece.isRow()
                ? 0
                : sides.height(Row.spelt(piece.rows()).get(0).width());
        return IntStream.range(at, at + height).allMatch(i -> pieces.at(i).isRow()) ? height : 0;
    }

    /** A line is a board if it holds every tile once and the next line does not continue it. */
    @Nullable
    Block line(int at, @Nullable Sides sides) {
        Piece piece = pieces.at(at);
        LineLayouts layouts = new LineLayouts(NumberJudge.INSTANCE, sides == null ? null : sides.shape());
        Reading reading = piece.listed() ? layouts.bare(piece.rows()) : layouts.annotated(piece.rows());
        if (reading == null || (layouts.nameMayBeTile(reading, piece.rows()) && !isInNumberedList(at, layouts))) {
            return null;
        }
        boolean whole = !piece.isRow()
                || (reading.size().cells() > 4
                        && (piece.row().width() < reading.size().cells()
                                || reading.first().board() == null
                                || pieces.pausesAfter(at)));
        return whole || standsAlone(at)
                ? new Block(reading, at, reading.boards().size() == 2)
                : null;
    }

    /** The rows that continue each other. */
    @Nullable
    Block grid(int at) {
        return read(stacked(at));
    }

    /** Whether no row continues this one. */
    boolean standsAlone(int at) {
        if (isWholeLine(pieces.at(at)) && pieces.pausesAfter(at)) {
            return true;
        }
        Piece below = pieces.at(pieces.afterEmptyLines(at + 1));
        return !below.isRow() || !new Stack(pieces.at(at).row()).continuesWith(below.row());
    }

    /** Whether a row is a square board, but for a slip or two. Its writer may be waiting for the error. */
    boolean isWholeLine(Piece piece) {
        List<String> cells = piece.row().filled();
        if (cells.size() < fewestTiles) {
            return cells.stream().anyMatch(cell -> Tokens.mayBeBoard(cell, fewestTiles));
        }
        int strange = 0;
        for (String cell : cells) {
            strange += Tokens.number(cell) > cells.size() ? 1 : 0;
        }
        return Judge.folded(cells.size(), null) != null
                && strange <= 1
                && new HashSet<>(cells).size() >= cells.size() - 2;
    }

    /** The indices of the rows up to the next empty line or title, or of one more than a grid may have. */
    List<Integer> paragraph(int at) {
        boolean mayEnd = isWholeLine(pieces.at(at));
        List<Integer> rows = new ArrayList<>(List.of(at));
        for (int i = at;
                i <= at + Size.MAX_SIDE
                        && !(mayEnd && pieces.pausesAfter(i))
                        && pieces.at(i + 1).isRow();
                i++) {
            rows.add(i + 1);
        }
        return rows;
    }

    /** An empty line ends a board, unless it would leave a row by itself. */
    private List<Integer> stacked(int at) {
        List<Integer> rows = new ArrayList<>(List.of(at));
        if (standsAlone(at)) {
            return rows;
        }
        Stack stack = new Stack(pieces.at(at).row());
        for (int last = at; rows.size() <= Size.MAX_SIDE + 1; ) {
            boolean singleSpaced = last > at && last - at < rows.size();
            if (singleSpaced && pieces.at(last + 1).is(Piece.Kind.EMPTY_LINE) && pieces.pausesAfter(last)) {
                break;
            }
            int below = pieces.afterEmptyLines(last + 1);
            if (!pieces.at(below).isRow()
                    || !stack.continuesWith(pieces.at(below).row())
                    || (below > last + 1 && last > at && pieces.at(below + 1).isRow())) {
                break;
            }
            stack.add(pieces.at(below).row());
            rows.add(below);
            last = below;
        }
        return rows;
    }

    /** One tile a line. */
    private @Nullable Block column(int at, @Nullable Sides sides) {
        List<String> cells = new ArrayList<>();
        Map<String, Integer> repeats = new HashMap<>();
        for (Piece piece = pieces.at(at);
                piece.isRow() && piece.row().width() == 1 && piece.row().first().length() <= MAX_DIGITS_OF_A_TILE;
                piece = pieces.at(at + cells.size())) {
            cells.add(piece.row().first());
            if (repeats.merge(piece.row().first(), 1, Integer::sum) > MAX_REPEATS_IN_COLUMN) {
                return null;
            }
        }
        LineLayouts layouts = new LineLayouts(NumberJudge.INSTANCE, sides == null ? null : sides.shape());
        for (int from = 0; from <= 1 && cells.size() - from >= 4; from++) {
            Reading reading = layouts.bare(List.of(Row.of(pieces.at(at).line(), cells.subList(from, cells.size()))));
            if (reading != null
                    && (from == 0
                            || Tokens.number(cells.get(0)) == reading.size().width())) {
                return new Block(reading, at + cells.size() - 1, false);
            }
        }
        return null;
    }

    private @Nullable Block read(List<Integer> indices) {
        List<Row> rows = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        boolean arrow = false;
        for (int index : indices) {
            rows.add(pieces.at(index).row());
            texts.add(pieces.at(index).text());
            arrow |= pieces.at(index).arrow();
        }
        Reading reading = GridLayouts.read(rows, texts);
        return reading == null
                ? null
                : new Block(
                        reading,
                        indices.get(indices.size() - 1),
                        arrow && reading.boards().size() == 2);
    }

    /** Whether a row gives the size of the rows below it. */
    boolean announces(int at) {
        Sides sides = Sides.of(pieces.at(at).row());
        int below = sides == null ? at : pieces.afterEmptyLines(at + 1);
        int height = announcedHeight(below, sides);
        return height > 0 && (pieces.pausesAfter(below + height - 1) || announced(below, sides) != null);
    }

    /** Whether a line beside this one surely begins with a name, or begins with the next number or the one before. */
    private boolean isInNumberedList(int at, LineLayouts layouts) {
        int number = Tokens.number(pieces.at(at).row().first());
        return isNumbered(pieces.tilesBefore(at), number - 1, layouts)
                || isNumbered(pieces.at(pieces.afterEmptyLines(at + 1)), number + 1, layouts);
    }

    private static boolean isNumbered(@Nullable Piece piece, int expected, LineLayouts layouts) {
        if (piece == null || !piece.isRow()) {
            return false;
        }
        Reading reading = layouts.annotated(piece.rows());
        return reading != null
                && reading.name() != null
                && (Tokens.number(reading.name()) == expected || !layouts.nameMayBeTile(reading, piece.rows()));
    }
}
