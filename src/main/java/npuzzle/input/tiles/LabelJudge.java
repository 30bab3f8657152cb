package npuzzle.input.tiles;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/**
 * Labels are any words, and may repeat. So any rectangle is a board, and only its puzzle can tell more.
 *
 * @param blank the blank's label, if the user named one
 */
public record LabelJudge(@Nullable String blank) implements Judge {
    private static final String WALL = "#";

    @Override
    public @Nullable Cells accept(Size size, List<String> cells) {
        if (cells.contains(WALL) && !WALL.equals(blank)) {
            return null;
        }
        String empty = Objects.requireNonNullElse(blank, "_");
        return new Cells.Labelled(
                size, cells.stream().map(cell -> cell.isEmpty() ? empty : cell).toList());
    }

    @Override
    public Flaw flaw(Size size, List<String> cells) {
        return new Flaw(
                cells.indexOf(WALL), "'#' is no label, and walls are not supported; --blank can make it the blank");
    }

    @Override
    public boolean isBlank(String cell) {
        return cell.equals(Objects.requireNonNullElse(blank, "_"));
    }

    /** Whether some cells hold what may be the blank, or the open cells of a partial goal. */
    public boolean mayHoldBlank(List<String> cells) {
        boolean named = blank != null && cells.contains(blank);
        return named
                || cells.contains("_")
                || cells.contains("")
                || (cells.contains("0") && (blank == null || Tokens.number(blank) >= 0))
                || Collections.frequency(cells, LooseGoal.ANY) > 1;
    }
}
