package npuzzle.input.tiles;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;
import npuzzle.input.CellRules;
import org.jspecify.annotations.Nullable;

/** Tiles that bear any words, which may repeat. So any rectangle is a board, and only its puzzle can tell more. */
public record LabelAlphabet(CellRules rules) implements Alphabet {
    @Override
    public Reading judge(List<Row> rows, @Nullable Size hint) {
        return Shapes.arrange(
                rows.stream().map(row -> new Row(cells(row), row.line())).toList(), hint);
    }

    /** A row of one word is its letters, and an empty cell is the blank. */
    public List<String> cells(Row row) {
        String blank = Objects.requireNonNullElse(rules.blank(), "_");
        return row.columns().size() == 1 && row.size() == 1 && row.first().length() <= Row.MOST_CELLS
                ? List.of(row.first().split("\\b{g}"))
                : row.columns().stream()
                        .map(cell -> cell.isEmpty() ? blank : cell)
                        .toList();
    }

    /** Whether rows hold the blank, or the open cells of a partial goal. */
    public boolean hasBlank(List<Row> rows) {
        List<String> cells = rows.stream().flatMap(row -> cells(row).stream()).toList();
        return cells.stream().anyMatch(rules::mayBeBlank) || Collections.frequency(cells, LooseGoal.ANY) > 1;
    }
}
