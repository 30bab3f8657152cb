package npuzzle.input.text;

import java.util.List;
import npuzzle.input.layout.Reading;
import npuzzle.input.tiles.Judge;
import npuzzle.input.tiles.Row;
import org.jspecify.annotations.Nullable;

/** Tells which rows belong together. They are boards, a heading, or else one error. Each call begins at a piece of tiles. */
interface Blocks {
    /**
     * Rows that are boards.
     *
     * @param last the index of the last piece
     * @param paired whether the boards are a start and its goal
     */
    record Block(Reading reading, int last, boolean paired) {}

    Judge judge();

    /** The boards that begin at a piece, or null. */
    @Nullable
    Block boards(int at, @Nullable Sides sides);

    /** Whether a row that begins no board cannot be a row of the one below it either. */
    boolean isHeading(int at);

    /** Whether some rows are too few tiles to be a mistyped board. */
    boolean isFew(List<Row> rows);

    /** Takes the rows of the error that begins at the first piece. */
    List<Row> takeError(@Nullable Sides sides);
}
