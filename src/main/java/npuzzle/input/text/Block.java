package npuzzle.input.text;

import java.util.List;
import java.util.Objects;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.WholeLine;
import org.jspecify.annotations.Nullable;

/**
 * Some rows of the input, and what they hold.
 *
 * @param end the index of the plain line after them
 * @param boards null if they make no board
 */
record Block(List<Row> rows, int end, @Nullable WholeLine boards) {
    Cells board() {
        return Objects.requireNonNull(boards).first();
    }

    /** Whether its board has a tile for each cell, as a partial goal has not. */
    boolean isWhole() {
        return board().board() != null;
    }

    int lastLine() {
        return rows.get(rows.size() - 1).line();
    }
}
