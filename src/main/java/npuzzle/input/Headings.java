package npuzzle.input;

import java.util.List;
import java.util.function.Supplier;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** What stands above a board: its title, its role and its shape. Each is used by the next board, or noted as skipped. */
final class Headings {
    private record Line(String text, int number) {}

    final Numbering numbering;
    private final Outcomes out;
    private @Nullable Line title;
    /** A heading such as "Goal state", which is no name. */
    private @Nullable Line label;

    private Role role = Role.UNSAID;
    private @Nullable Size shape;
    private List<Row> strays = List.of();

    Headings(Outcomes out) {
        this.out = out;
        numbering = new Numbering(out);
    }

    void title(String text, Role said, int line) {
        if ((text.contains(":") || text.contains("=")) && Titles.isBoardInPieces(text)) {
            out.error(line, InputException.quote(text) + " looks like a board with a slip in it");
            return;
        }
        role = said != Role.UNSAID || title != null ? said : role;
        if (Role.isGeneric(text)) {
            skip(label);
            label = new Line(text, line);
        } else if (!text.isEmpty()) {
            skip(title);
            title = new Line(text, line);
            shape = Titles.shape(text);
        }
    }

    void shape(@Nullable Size size) {
        shape = size != null ? size : shape;
    }

    /** The size for a board of so many cells on one line. A shape that does not fit them is only a name. */
    @Nullable
    Size sizeFor(int cells) {
        return shape != null && (cells == shape.cells() || cells == 2 * shape.cells()) ? shape : out.options.size();
    }

    /** Takes lines that are neither a board nor its heading. They are reported with the board below them. */
    void strays(List<Row> lines) {
        strays = lines;
    }

    /** Gives out what a reading finds, or its fault. */
    void emit(int line, Supplier<OneLine> reading) {
        OneLine read;
        try {
            read = reading.get();
            requireSize(read.boards().get(0).size());
        } catch (InputException e) {
            reportStrays(null);
            numbering.sawBoard(null);
            Position position = out.at(e.line() > 0 ? e.line() : line);
            out.add(new Entry.Bad(title == null ? null : title.text(), position, String.valueOf(e.getMessage())));
            clear();
            return;
        }
        for (Cells board : read.boards()) {
            reportStrays(board.size());
            String name = title != null && (read.name() == null || read.goal() != null) ? title.text() : read.name();
            if (title != null && !title.text().equals(name) && role == Role.UNSAID) {
                skip(title);
            }
            if (shape != null && title != null && shape.cells() != board.size().cells()) {
                out.note(
                        line,
                        "this board is " + board.size() + ", so " + InputException.quote(title.text())
                                + " is only its name");
            }
            numbering.sawBoard(board.size());
            out.add(new Entry.Found(
                    name, out.at(line), read.goal() == null ? role : Role.UNSAID, board, read.goal(), null));
            clear();
        }
    }

    /** No board follows. */
    void drop() {
        reportStrays(null);
        skip(title);
        skip(label);
        clear();
    }

    private void requireSize(Size size) {
        Size declared = out.options.size();
        if (declared != null && !declared.equals(size)) {
            throw new InputException("the board is " + size + ", but --size says " + declared);
        }
        numbering.requireSides(size);
    }

    private void reportStrays(@Nullable Size below) {
        if (!strays.isEmpty()) {
            List<String> texts = strays.stream().map(row -> row.cells().get(0)).toList();
            out.error(
                    strays.get(0).line(),
                    (below == null ? "a board" : "a " + below + " grid") + ", after "
                            + (texts.size() == 1 ? "a line that does" : texts.size() + " lines that do")
                            + " not belong to it: " + InputException.quote(String.join(" ", texts)));
            strays = List.of();
        }
    }

    private void skip(@Nullable Line line) {
        if (line != null) {
            out.skip(line.number(), line.text());
        }
    }

    private void clear() {
        title = null;
        label = null;
        role = Role.UNSAID;
        shape = null;
    }
}
