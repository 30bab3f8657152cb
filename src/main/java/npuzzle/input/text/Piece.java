package npuzzle.input.text;

import java.util.List;
import npuzzle.input.tiles.Row;

/**
 * A line, or what its punctuation cuts from it.
 *
 * @param rows one row, or all the rows of a board that is written on one line
 * @param listed whether it stands in brackets
 * @param arrow whether an arrow stands among its cells
 */
record Piece(Kind kind, int line, String text, List<Row> rows, boolean listed, boolean arrow) {
    enum Kind {
        TITLE,
        TILES,
        /** The word "to" or an arrow, between a start and its goal. */
        TO,
        /** The end of a list of lists. */
        END_OF_LIST,
        EMPTY_LINE,
        END_OF_INPUT
    }

    static Piece of(Kind kind, int line, String text) {
        return new Piece(kind, line, text, List.of(), false, false);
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
}
