package npuzzle.input.text;

import java.util.List;
import npuzzle.input.tiles.Row;

/**
 * A line, or what its punctuation cuts from it.
 *
 * @param rows for tiles, one row, or all the rows of a board that is written on one line
 * @param listed whether it stands in brackets
 */
record Piece(Kind kind, int line, String text, List<Row> rows, boolean listed) {
    enum Kind {
        TITLE,
        TILES,
        /** The rest of a start's line, which is its goal. */
        GOAL,
        /** The end of a list of lists. */
        END_OF_LIST,
        EMPTY_LINE,
        /** The end of the input, or of all that its writer will send before it has an answer. */
        END
    }

    boolean is(Kind other) {
        return kind == other;
    }

    /** Whether it may be one row of a grid. */
    boolean isRow() {
        return rows.size() == 1;
    }

    Row row() {
        return rows.get(0);
    }

    /** The number of tiles in its first row. */
    int width() {
        return Row.spelt(rows).get(0).width();
    }
}
