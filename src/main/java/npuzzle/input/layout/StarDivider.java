package npuzzle.input.layout;

import java.util.List;
import npuzzle.input.Lines;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.WholeLine;
import npuzzle.input.tiles.Words;
import org.jspecify.annotations.Nullable;

/** One line such as {@code ***} among rows with separators. It is not written as they are, so it is a divider. */
public final class StarDivider implements Layout {
    private String lastRow = "";

    @Override
    public @Nullable List<Line> rewrite(Lines in) {
        String text = in.peekCleaned(0);
        if (text.indexOf('*') >= 0 && isDivider(text.strip(), in)) {
            in.take();
            return List.of(Line.Break.EMPTY);
        }
        lastRow = Chars.hasDigitOrStar(text) ? text : lastRow;
        return null;
    }

    private boolean isDivider(String text, Lines in) {
        if (text.length() < 2 || !Chars.consistsOf(text, "*") || !hasSeparators(lastRow)) {
            return false;
        }
        // A goal may go without separators although its start has them.
        String below = in.peekCleaned(1).strip();
        return below.length() != text.length() || !below.matches("[\\w*]+") || !Words.areTiles(below);
    }

    private static boolean hasSeparators(String row) {
        return Words.tokens(row).size() > 1 && Words.areTiles(row) && !WholeLine.isBoard(row, null);
    }
}
