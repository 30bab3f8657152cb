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
    private final Set<String> seen = new HashSet<>();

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
    boolean continuesWith(Row written) {
        Row row = spelt(written);
        if (Math.abs(row.width() - rows.get(0).width()) > 1) {
            return false;
        }
        int fresh = 0;
        int stars = 0;
        for (String cell : row.filled()) {
            if (cell.equals(LooseGoal.ANY)) {
                stars++;
            } else if (!seen.contains(unpadded(cell))) {
                fresh++;
            }
        }
        // Open cells are more of a goal, but below a whole board they begin one.
        return 2 * (stars > 0 && !isWhole() ? fresh + stars : fresh) > row.width();
    }

    void add(Row written) {
        Row row = spelt(written);
        rows.add(row);
        for (String cell : row.filled()) {
            seen.add(unpadded(cell));
        }
    }

    private boolean isWhole() {
        Cells board = rows.size() == 1 ? NumberJudge.INSTANCE.line(rows.get(0), null) : NumberJudge.INSTANCE.grid(rows);
        return board != null
                && board.board() != null
                && board.isSquare()
                && (rows.size() > 1 || board.size().cells() > 4);
    }

    private Row spelt(Row row) {
        return mayBeUnspaced && row.width() == 1 ? row.spelt() : row;
    }

    private static String unpadded(String cell) {
        return cell.length() == 2 && cell.charAt(0) == '0' ? cell.substring(1) : cell;
    }
}
