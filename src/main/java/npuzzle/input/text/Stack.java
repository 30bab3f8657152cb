package npuzzle.input.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import npuzzle.board.LooseGoal;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.NumberJudge;
import npuzzle.input.tiles.Row;

/** Rows that seem to be of one board, and the test of whether another is more of it. */
final class Stack {
    private final List<Row> rows = new ArrayList<>();
    private final Set<String> seen = new HashSet<>(32);

    /** A row with a gap, such as {@code 4 3}, has two cells though its board is unspaced. */
    private final boolean mayBeUnspaced;

    Stack(Row first) {
        mayBeUnspaced = first.width() < 3;
        add(first);
    }

    /**
     * A row continues a board if it is about as wide, and most of its cells are new. One slip cannot change that
     * answer, so a mistyped board is not cut into smaller ones.
     */
    boolean continuesWith(Piece piece) {
        if (!piece.isRow()) {
            return false;
        }
        Row row = spelt(piece.row());
        int fresh = 0;
        for (String cell : row.filled()) {
            // Open cells are more of a goal, but below a whole board they begin one.
            fresh += (cell.equals(LooseGoal.ANY) ? !isWhole() : !seen.contains(cell)) ? 1 : 0;
        }
        return Math.abs(row.width() - rows.get(0).width()) <= 1 && 2 * fresh > row.width();
    }

    void add(Row written) {
        rows.add(spelt(written));
        seen.addAll(rows.get(rows.size() - 1).filled());
    }

    private boolean isWhole() {
        Cells board = rows.size() == rows.get(0).width() && !seen.contains(LooseGoal.ANY)
                ? NumberJudge.INSTANCE.grid(rows)
                : null;
        return board != null || (rows.size() == 1 && rows.get(0).width() > 4 && seen.contains("0"));
    }

    private Row spelt(Row row) {
        return mayBeUnspaced && row.width() == 1 ? row.spelt() : row;
    }
}
