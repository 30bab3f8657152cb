package npuzzle.input.layout;

import java.util.List;
import npuzzle.input.Entry;
import npuzzle.input.Role;
import npuzzle.input.tiles.Row;
import org.jspecify.annotations.Nullable;

/** A plain line, with its layout taken off. */
public sealed interface Line {
    /** Words, which may name the board below. */
    record Title(String text, Role role, int number) implements Line {
        public Title(String text, int number) {
            this(text, Role.in(text), number);
        }
    }

    /**
     * One row, or several that were written on one line.
     *
     * @param goal the text of a goal that goes with it
     */
    record Tiles(List<Row> rows, Kind kind, @Nullable String goal) implements Line {
        public Row row() {
            return rows.get(0);
        }

        /** All of its cells, with a lone token spelled out. */
        public List<String> cells() {
            return Row.joined(rows).spelled().cells();
        }

        /** The token that is the whole line, or else an empty one. */
        public String lone() {
            return rows.size() == 1 && row().size() == 1 && kind == Kind.FREE ? row().first() : "";
        }
    }

    /** What a layout knows about a line of tiles. */
    enum Kind {
        /** It may be a board, a row, a size or a count. */
        FREE,
        /** More of its layout follows, so nobody is waiting for an answer yet. */
        OPEN,
        /** It is all of a puzzle. */
        WHOLE
    }

    /** Cells without a tile, such as {@code * * *}. They are a divider, or a row of the grid that they touch. */
    record Marks(Row row) implements Line {}

    /** A table row or a JSON object, which needs no more reading. */
    record Parsed(Entry entry) implements Line {}

    record Fault(int number, String cause) implements Line {}

    enum Break implements Line {
        /** A grid of numbers may go on below an empty line. */
        EMPTY,
        /** Nothing goes on below this, which is for example a closing bracket. */
        END
    }
}
