package npuzzle.input.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import npuzzle.board.Size;
import npuzzle.input.layout.GridLayouts;
import npuzzle.input.layout.LineLayouts;
import npuzzle.input.text.Blocks.Block;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.NumberJudge;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** The runs of rows that may be boards of numbered tiles. Each method gives the boards that begin at a piece, or null. */
record Candidates(Pieces pieces) {
    /** A column holds a start and its goal at most, and their side. */
    private static final int MAX_REPEATS_IN_COLUMN = 3;

    @Nullable
    Block any(int at, Sides sides) {
        Block near = near(at, sides);
        Piece piece = pieces.at(at);
        // The top of a column, or the numbers above a pandas frame, may be a 2x2 board by chance.
        boolean doubtful = near == null
                || (near.size().cells() == 4 && (piece.row().width() == 1 || GridLayouts.numbersColumns(piece.row())));
        if (!doubtful || !piece.isRow() || announces(at)) {
            return near;
        }
        Block far = column(at);
        far = far != null ? far : read(at, at + pieces.paragraph(at) - 1);
        return far != null ? far : near;
    }

    /** A line by itself, or else the rows that continue each other. */
    @Nullable
    Block near(int at, Sides sides) {
        Block line = line(at, sides);
        return line != null || !pieces.at(at).isRow() ? line : read(at, lastOfStack(at));
    }

    /** The rows that a size announces. */
    @Nullable
    Block announced(int at, Sides sides) {
        int height = sides.sizes().isEmpty() || !pieces.at(at).isRow()
                ? 0
                : sides.height(pieces.at(at).width());
        return height > 0
                        && IntStream.range(at, at + height)
                                .allMatch(i -> pieces.at(i).isRow())
                ? read(at, at + height - 1)
                : null;
    }

    /** Whether a row gives the size of the board below it. Three numbers may also be a mistyped row of a 3x3 board. */
    boolean announces(int at) {
        Row row = pieces.at(at).row();
        Sides sides = Sides.of(row);
        Block block = sides.sizes().isEmpty() ? null : announced(pieces.below(at), sides);
        if (block == null || row.width() < 3 || block.size().width() != 3) {
            return block != null && sides.fit(block.size());
        }
        Piece after = pieces.at(block.last() + 1);
        return !after.isRow()
                || after.width() != 3
                || endsEvenly(pieces.below(at), block)
                || announces(block.last() + 1);
    }

    /** Whether whole boards fill the rest of a paragraph. If not, the rows of two stacked boards may have made a third. */
    boolean endsEvenly(int at, Block block) {
        return pieces.paragraph(at) % (block.last() - at + 1) == 0 || pieces.paragraph(at) > Size.MAX_SIDE;
    }

    /** A line is a board if it holds every tile once and the next line does not continue it. */
    @Nullable
    Block line(int at, Sides sides) {
        Piece piece = pieces.at(at);
        LineLayouts layouts = new LineLayouts(NumberJudge.INSTANCE, sides.shape());
        List<Cells> boards = layouts.bare(piece.rows());
        String name = "";
        if (boards.isEmpty() && !piece.listed()) {
            boards = layouts.named(piece.rows());
            boolean named = !boards.isEmpty() && (!layouts.nameMayBeTile(piece.row()) || isInNumberedList(at, layouts));
            name = named && !Tokens.consistsOf(piece.row().first(), "-*•")
                    ? piece.row().first()
                    : "";
            boards = named ? boards : layouts.sized(piece.rows());
        }
        if (boards.isEmpty()) {
            return null;
        }
        // Unspaced boards and partial goals have little in common with their neighbours, and so cannot be told by that.
        int cells = boards.get(0).size().cells();
        boolean whole =
                cells > 4 && (piece.row().width() < cells || boards.get(0).board() == null);
        return whole || standsAlone(at) ? new Block(boards, at, name) : null;
    }

    /** Whether no row continues this piece. */
    boolean standsAlone(int at) {
        Piece below = pieces.at(at).isRow() ? pieces.at(pieces.below(at)) : pieces.at(at);
        return !below.isRow() || !new Stack(pieces.at(at).row()).continuesWith(below);
    }

    /** An empty line ends a board, unless it would leave a row by itself. */
    private int lastOfStack(int at) {
        Stack stack = new Stack(pieces.at(at).row());
        int last = at;
        for (int rows = 1; rows <= Size.MAX_SIDE; rows++) {
            int next = pieces.below(last);
            if (!stack.continuesWith(pieces.at(next))
                    || (next > last + 1 && rows > 1 && pieces.at(next + 1).isRow())) {
                break;
            }
            stack.add(pieces.at(next).row());
            last = next;
        }
        return last;
    }

    /** One tile a line, perhaps below the side. */
    private @Nullable Block column(int at) {
        List<String> cells = new ArrayList<>();
        Map<String, Integer> repeats = new HashMap<>();
        for (Piece piece = pieces.at(at);
                piece.isRow() && piece.row().toString().matches("\\S{1,4}");
                piece = pieces.at(at + cells.size())) {
            cells.add(piece.row().first());
            if (repeats.merge(piece.row().first(), 1, Integer::sum) > MAX_REPEATS_IN_COLUMN) {
                return null;
            }
        }
        LineLayouts layouts = new LineLayouts(NumberJudge.INSTANCE, null);
        for (int side = 0; side <= 1 && cells.size() - side >= 4; side++) {
            List<Cells> boards = layouts.bare(List.of(Row.of(pieces.at(at).line(), cells.subList(side, cells.size()))));
            if (!boards.isEmpty()) {
                return Block.of(boards, at + cells.size() - 1);
            }
        }
        return null;
    }

    private @Nullable Block read(int first, int last) {
        List<Piece> rows = IntStream.rangeClosed(first, last)
                .mapToObj(pieces::at)
                .filter(Piece::isRow)
                .toList();
        List<String> texts = rows.stream()
                .map(row -> row.text().replace(Decoration.ARROW, " "))
                .toList();
        return Block.of(GridLayouts.read(rows.stream().map(Piece::row).toList(), texts), last);
    }

    /** Whether a line beside this one surely begins with a name, or else with the number that is due there. */
    private boolean isInNumberedList(int at, LineLayouts layouts) {
        int number = Tokens.number(pieces.at(at).row().first());
        return isNumbered(pieces.at(at - 1), number - 1, layouts)
                || isNumbered(pieces.at(pieces.below(at)), number + 1, layouts);
    }

    private static boolean isNumbered(Piece piece, int due, LineLayouts layouts) {
        return piece.isRow()
                && !layouts.named(piece.rows()).isEmpty()
                && (Tokens.number(piece.row().first()) == due || !layouts.nameMayBeTile(piece.row()));
    }
}
