package npuzzle.input.text;

import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Size;
import npuzzle.input.Diagnostics;
import npuzzle.input.Role;
import npuzzle.input.layout.Line;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.NumberAlphabet;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Shapes;
import npuzzle.input.tiles.Words;
import org.jspecify.annotations.Nullable;

/** What stands above one board: its title, its role, its sides, and numbers on lines of their own. */
final class Heading {
    private final Diagnostics diagnostics;
    private final @Nullable Size declared;
    private Line.@Nullable Title title;
    private Role role = Role.UNSAID;

    /** Each may be the board's side, its place in the file, or how many boards follow. */
    final List<Row> numbers = new ArrayList<>();

    /** Rows and columns, in either order. */
    private @Nullable Size sides;

    Heading(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        declared = diagnostics.options().size();
    }

    /**
     * Whether a line may stand above a board: a number, a size, a short name such as {@code Q1}, or {@code Test 1 2}.
     */
    static boolean mayBe(Line.Tiles line) {
        String lone = line.lone();
        return lone.isEmpty()
                ? line.kind() == Line.Kind.FREE
                        && line.rows().size() == 1
                        && line.row().size() <= 4
                        && isWord(line.row().first())
                        && !Words.isBoardInPieces(line.row().toString())
                : lone.length() == 1
                        || lone.matches("-\\d|\\d{1,7}\\.?|\\d+×\\d+|(?=.*\\p{L})[\\p{L}\\d]{2,6}[.)]?|\\p{L}\\d{1,7}");
    }

    static boolean isWord(String token) {
        return token.length() > 1 && Character.isLetter(token.charAt(0)) && !NumberAlphabet.mayBeBlank(token);
    }

    /** The size that a line's first two numbers may announce. */
    static @Nullable Size sidesIn(Line.Tiles line) {
        Row row = line.row();
        return line.kind() != Line.Kind.FREE
                        || line.rows().size() > 1
                        || row.size() < 2
                        || row.size() > 3
                        || (row.hasEmptyCell()
                                && !row.columns().subList(0, 2).equals(List.of(row.first(), row.first())))
                ? null
                : Shapes.size(
                        Chars.number(row.first()), Chars.number(row.cells().get(1)));
    }

    /** Online judges end their input with {@code 0 0}. */
    static boolean isEnd(Line.Tiles line) {
        return line.rows().size() == 1 && line.row().cells().equals(List.of("0", "0"));
    }

    static boolean matches(Size sides, Size size) {
        return sides.cells() == size.cells() && (sides.width() == size.width() || sides.width() == size.height());
    }

    /** A title such as "Goal state" gives a role, but is no name. */
    void add(Line.Title next) {
        role = next.role() != Role.UNSAID || title != null ? next.role() : role;
        if (!Role.isGeneric(next.text()) && !next.text().isEmpty()) {
            skipTitle();
            title = next;
        }
    }

    /** Takes a line that {@link #mayBe} a heading. */
    void add(Row row) {
        Size square = Shapes.named(row.toString());
        if (square != null && square.width() == square.height() && Chars.hasLetter(row.first())) {
            numbers.add(new Row(List.of(Integer.toString(square.width())), row.line()));
        } else if (Chars.hasLetter(row.toString()) || square != null) {
            add(new Line.Title(row.toString(), row.line()));
        } else {
            numbers.add(row);
        }
    }

    void add(Size itsSides) {
        sides = itsSides;
    }

    @Nullable
    Size sides() {
        return sides;
    }

    Role role() {
        return role;
    }

    @Nullable
    String title() {
        return title == null ? null : title.text();
    }

    /** The size for a board on one line, from a title such as {@code 8x2} or from the user. */
    @Nullable
    Size hint() {
        Size shape = shapeInTitle();
        return shape != null ? shape : declared;
    }

    private @Nullable Size shapeInTitle() {
        return title == null ? null : Shapes.named(title.text());
    }

    /** How many rows of a width were announced, or else 0. */
    int height(int width, Tally tally) {
        if (declared != null) {
            return width == declared.width() ? declared.height() : 0;
        } else if (sides != null) {
            return width == sides.width() ? sides.height() : width == sides.height() ? sides.width() : 0;
        }
        int side = numbers.isEmpty()
                ? 0
                : Chars.number(numbers.get(numbers.size() - 1).first());
        return width == side && side > 1 && !tally.goesOnNumbering(side) ? side : 0;
    }

    /** Why the board on a line cannot have a size, or null if it can. */
    @Nullable
    String refuses(Size size, int line) {
        if (declared != null && !declared.equals(size)) {
            return "the board is " + size + ", but --size says " + declared;
        }
        Size shape = title != null && title.number() == line ? shapeInTitle() : null;
        if (shape != null && shape.cells() == size.cells() && !matches(shape, size)) {
            return "the board is " + size + ", but its line says " + shape;
        }
        return sides == null || matches(sides, size)
                ? null
                : "a " + size + " grid, below a line that says " + sides.width() + " by " + sides.height();
    }

    /** A board's name. One on its own line goes before the title, unless the line has a goal too. */
    @Nullable
    String name(@Nullable String own, boolean hasGoal, Size size, int line) {
        Size shape = shapeInTitle();
        if (shape != null && shape.cells() != size.cells()) {
            diagnostics.note(line, "this board is " + size + ", so '" + shape + "' is only its name");
        }
        if (title != null && (own == null || hasGoal)) {
            return title.text();
        } else if (role == Role.UNSAID) {
            skipTitle();
        }
        return own;
    }

    /** Notes its title, which names no board. */
    void skipTitle() {
        if (title != null) {
            diagnostics.skip(title.number(), title.text());
        }
    }
}
