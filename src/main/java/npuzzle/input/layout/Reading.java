package npuzzle.input.layout;

import java.util.List;
import npuzzle.board.Size;
import npuzzle.input.tiles.Cells;
import org.jspecify.annotations.Nullable;

/**
 * The boards that a layout finds in some rows.
 *
 * @param name what stands before the boards on their line
 */
public record Reading(@Nullable String name, List<Cells> boards) {
    static @Nullable Reading of(@Nullable Cells board) {
        return board == null ? null : new Reading(null, List.of(board));
    }

    public Cells first() {
        return boards.get(0);
    }

    public Size size() {
        return first().size();
    }
}
