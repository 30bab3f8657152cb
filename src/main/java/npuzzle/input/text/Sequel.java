package npuzzle.input.text;

import java.util.List;
import npuzzle.input.Goals;
import npuzzle.input.InputException;
import npuzzle.input.Rules;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Fault;
import org.jspecify.annotations.Nullable;

/**
 * What follows a board on its last line: words, a goal, or both.
 *
 * @param title the words before the goal or, if there is no goal, after the board
 */
record Sequel(@Nullable String title, @Nullable Cells goal) {
    private static final Sequel NONE = new Sequel(null, null);

    /**
     * Takes the sequel of some boards from the pieces.
     *
     * @throws InputException if a goal is due but cannot be read, and then takes nothing
     */
    static Sequel take(Pieces pieces, Blocks blocks, Piece last, List<Cells> boards, Rules rules) {
        int line = last.line();
        int at = 0;
        while (pieces.onLine(at, line).is(Piece.Kind.END_OF_LIST)) {
            at++;
        }
        boolean due = pieces.onLine(at, line).is(Piece.Kind.TO);
        at += due ? 1 : 0;
        String title = null;
        while (pieces.onLine(at, line).is(Piece.Kind.TITLE)) {
            title = pieces.at(at++).text();
        }
        Piece next = pieces.onLine(at, line);
        boolean tiles = next.is(Piece.Kind.TILES);
        Cells start = boards.get(0);
        Cells goal = null;
        if (!tiles && title != null && Goals.isName(title)) {
            goal = Goals.named(title, start, rules);
            title = null;
        } else if (tiles && (due || (!last.listed() && !blocks.isFew(next.rows())))) {
            Blocks.Block block = blocks.boards(at, Sides.of(start.size()));
            if (block == null || block.reading().boards().size() > 1) {
                throw new InputException("in the goal, "
                        + Fault.of(next.rows(), null, blocks.judge()).cause());
            }
            goal = block.reading().first();
            at = block.last() + 1;
        } else if (due) {
            throw new InputException("'to' needs a board after it, or one of " + String.join(", ", Goals.names()));
        } else if (tiles || title == null) {
            return NONE;
        }
        if (goal != null && (boards.size() > 1 || pieces.onLine(at, line).is(Piece.Kind.TO))) {
            throw new InputException("this line has more than one start and one goal");
        }
        while (goal != null && pieces.onLine(at, line).is(Piece.Kind.TITLE)) {
            at++;
        }
        pieces.take(at);
        return new Sequel(title, goal);
    }
}
