package npuzzle.input.tiles;

import java.util.List;
import npuzzle.board.Size;
import npuzzle.input.CellRules;
import org.jspecify.annotations.Nullable;

/** The one judge of what is a board, whatever the layout and the kind of tiles. */
public sealed interface Alphabet permits NumberAlphabet, LabelAlphabet {

    static Alphabet of(CellRules rules) {
        return rules.labels() ? new LabelAlphabet(rules) : NumberAlphabet.INSTANCE;
    }

    /**
     * Reads rows as one board or one partial goal.
     *
     * @param hint the shape for a single row that has as many cells, which is otherwise square
     */
    Reading judge(List<Row> rows, @Nullable Size hint);

    /** The cells if the judge accepts the rows, or else null. */
    default @Nullable Cells accepted(List<Row> rows, @Nullable Size hint) {
        return !rows.isEmpty() && judge(rows, hint) instanceof Cells cells ? cells : null;
    }
}
