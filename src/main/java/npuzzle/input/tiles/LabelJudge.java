package npuzzle.input.tiles;

import java.util.Collections;
import java.util.List;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** Labels are any words, and may repeat. So any rectangle is a board, and only its puzzle can tell more. */
public record LabelJudge(String blank) implements Judge {
    @Override
    public @Nullable Cells accept(Size size, List<String> cells) {
        return cells.contains("#") && !isBlank("#")
                ? null
                : new Cells(
                        size,
                        null,
                        cells.stream()
                                .map(cell -> cell.isEmpty() ? blank : cell)
                                .toList());
    }

    @Override
    public Flaw flaw(Size size, List<String> cells) {
        return new Flaw(
                cells.indexOf("#"), "'#' is no label, and walls are not supported; --blank can make it the blank");
    }

    @Override
    public boolean isBlank(String cell) {
        return cell.equals(blank);
    }

    @Override
    public boolean mayBeWhole(Row row) {
        return row.width() > 4 && Judge.folded(row.width(), null) != null && mayHoldBlank(row.cells());
    }

    /** Whether some cells hold what may be the blank, or the open cells of a partial goal. */
    public boolean mayHoldBlank(List<String> cells) {
        return !Collections.disjoint(cells, List.of(blank, "_", "", blank.startsWith("-") ? "_" : "0"))
                || Collections.frequency(cells, LooseGoal.ANY) > 1;
    }
}
