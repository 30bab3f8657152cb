package npuzzle.input.text;

import java.util.List;
import npuzzle.board.Size;
import npuzzle.input.tiles.Cells;
import org.jspecify.annotations.Nullable;

/** Tells which pieces of tiles belong together. They are boards, a heading, or else one error. */
interface Blocks {
    /**
     * Rows that are boards.
     *
     * @param last the index of the last piece
     * @param name what stands before the boards on their line, or nothing
     */
    record Block(List<Cells> boards, int last, String name) {
        static @Nullable Block of(List<Cells> boards, int last) {
            return boards.isEmpty() ? null : new Block(boards, last, "");
        }

        Size size() {
            return boards.get(0).size();
        }
    }

    /** The boards that begin at the first piece, or null. */
    @Nullable
    Block boards(Sides sides);

    /** Whether a row that begins no board cannot be a row of the one below it either. */
    boolean isHeading(int at);

    /** The index of the last piece of the error that begins at the first. */
    int endOfError();
}
